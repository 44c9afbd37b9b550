/* What every assembly file starts with. */
.syntax unified
.thumb

/* Each function has a section of its own, so that the linker can drop those a set does not use. */
.macro function name
  .section .text.\name, "ax", %progbits
  .global \name
  .type \name, %function
  .p2align 2
\name:
.endm

/* Exchanges two register aliases, which moves values at no cost in an unrolled loop. */
.macro swap_names first, second
  swapped .req \first
  .unreq \first
  \first .req \second
  .unreq \second
  \second .req swapped
  .unreq swapped
.endm

/* Loads consecutive words. This costs what ldm does, but takes an offset and any order. */
.macro load_words base, offset, registers:vararg
  .set word_offset, \offset
  .irp register, \registers
    ldr \register, [\base, #word_offset]
    .set word_offset, word_offset + 4
  .endr
.endm

/* A cycle less than stm. */
.macro store_words base, offset, registers:vararg
  .set word_offset, \offset
  .irp register, \registers
    str \register, [\base, #word_offset]
    .set word_offset, word_offset + 4
  .endr
.endm

.macro load_constant register, value
  movw \register, #:lower16:\value
  movt \register, #:upper16:\value
.endm

/* Subtracts the nearest multiple of q, as reduce() in dsp.h does. */
.macro reduce value, q, reciprocal, quotient
  smmulr \quotient, \value, \reciprocal
  mls \value, \quotient, \q, \value
.endm
