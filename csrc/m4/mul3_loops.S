/*
 * The loops of mul3.c.
 *
 * In ntru_mul3_rows, one smlal multiplies four coefficients by four. Its two halves go to
 * neighbouring words of the output, so seven registers hold six rows. A bias keeps every byte
 * within 0 ... 255, so that nothing carries from one to the next.
 */
#include "assembly.inc"

.equ WORDS, 24
.equ BIAS, 0x60606060 /* 4 WORDS in each byte, a multiple of 3 */

matrix .req r1
v .req r0
t1 .req r2
t2 .req r3
t3 .req r11
t4 .req r12
t5 .req lr

/* Leaves each byte at most 30, and the same modulo 3, since 16 = 1 modulo 3. */
.macro shrink word
  bic v, \word, #0x0F0F0F0F
  and \word, #0x0F0F0F0F
  add \word, \word, v, lsr #4
.endm

function ntru_mul3_rows
  push {r4-r11, lr}
  vpush {s16-s23}
  vldm r2, {s0-s23}
  add r3, matrix, r3, lsl #2
  ldr r10, [r0]
  add r10, #BIAS
  mov t1, r0
  sub r0, matrix
  push {r0, r3}
1:
  mov r4, r10
  load_words t1, 4, r5, r6, r7, r8, r9, r10
  load_words matrix, 4 * WORDS + 4, t1, t2, t3, t4, t5
  .irp sum, r5, r6, r7, r8, r9, r10
    add \sum, #BIAS
  .endr
  .irp j, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23
    vmov v, s\j
    smlal r9, r10, t5, v
    ldr t5, [matrix, #4 * (WORDS - \j)]
    smlal r8, r9, t4, v
    smlal r7, r8, t3, v
    smlal r6, r7, t2, v
    smlal r5, r6, t1, v
    smlal r4, r5, t5, v
    swap_names t5, t4
    swap_names t4, t3
    swap_names t3, t2
    swap_names t2, t1
  .endr
  .irp sum, r4, r5, r6, r7, r8, r9
    shrink \sum
  .endr
  /* The names have turned 24 times, which is once short of full circle. */
  swap_names t5, t4
  swap_names t4, t3
  swap_names t3, t2
  swap_names t2, t1
  load_words sp, 0, t1, t2
  add t1, matrix
  store_words t1, 4, r5, r6, r7, r8, r9
  str r4, [t1], #24
  adds matrix, #24
  cmp matrix, t2
  bne 1b

  shrink r10
  str r10, [t1]
  add sp, #8
  vpop {s16-s23}
  pop {r4-r11, pc}

.macro combine name, operation
function ntru_mul3_\name
  push {r4-r11, lr}
  add r3, r0, r3, lsl #2
  mov r12, #11
  mov lr, #0x2C2C2C2C
  mov r11, #0x03030303
1:
  .rept 4
    .irp word, r4, r5, r6
      ldr \word, [r1], #4
    .endr
    .irp word, r7, r8, r9
      ldr \word, [r2], #4
    .endr
    \operation r4, r7
    \operation r5, r8
    \operation r6, r9
    .irp word, r4, r5, r6 /* as in reduce_digits */
      mla \word, \word, r12, lr
      and \word, r11, \word, lsr #3
      sub \word, #0x01010101
      str \word, [r0], #4
    .endr
  .endr
  cmp r0, r3
  bne 1b
  pop {r4-r11, pc}
.endm

combine add, add
combine subtract, sub

function ntru_mul3_join
  push {r4-r9, lr}
  add r2, r0, r2, lsl #2
  mov lr, r2
1:
  .rept 4
    ldr r4, [r1], #4
    ldr r5, [r1], #4
    load_words r0, 0, r6, r7
    load_words r2, 0, r8, r9
    add r8, r4
    add r9, r5
    add r4, r3
    add r5, r3
    subs r4, r6
    subs r5, r7
    str r4, [r0], #4
    str r5, [r0], #4
    str r8, [r2], #4
    str r9, [r2], #4
  .endr
  cmp r0, lr
  bne 1b
  pop {r4-r9, pc}
