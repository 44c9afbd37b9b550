; avr-gcc passes arguments in r25:r24, r23:r22, r21:r20 and r19:r18. A function must preserve
; r2 ... r17 and Y, and leave r1 zero. A register may be named by an expression for its number.

#define XL 26
#define YL 28
#define ZL 30
#define SPL 0x3d
#define SPH 0x3e
#define SREG 0x3f

; Each function has its own section, so that the linker can drop it.
.macro FUNCTION name
  .section .text.\name, "ax", @progbits
  .global \name
  .type \name, @function
\name:
.endm

.macro RETURN name
  clr r1
  ret
  .size \name, . - \name
.endm

; Preserves registers first ... last, and Y.
.macro SAVE first, last
  .set .Lsaved, \first
  .rept \last - \first + 1
    push .Lsaved
    .set .Lsaved, .Lsaved + 1
  .endr
  push YL
  push YL + 1
.endm

.macro RESTORE first, last
  pop YL + 1
  pop YL
  .set .Lsaved, \last
  .rept \last - \first + 1
    pop .Lsaved
    .set .Lsaved, .Lsaved - 1
  .endr
.endm

; Assembles the statement `count` times, with .Li running from 0.
.macro EACH count, statement:vararg
  .set .Li, 0
  .rept \count
    \statement
    .set .Li, .Li + 1
  .endr
.endm

; `first` on the lowest bytes of two numbers in registers, then `carrying` on the others.
.macro WIDE bytes, first, carrying, to, from
  \first \to, \from
  EACH (\bytes - 1), \carrying \to + 1 + .Li, \from + 1 + .Li
.endm

; brne reaches only 64 words.
.macro FAR_BRNE label
  breq . + 2
  rjmp \label
.endm
