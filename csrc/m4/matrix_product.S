/* A product of 16-bit matrices modulo q, in tiles of two rows and four columns; see residues.c. */
#include "assembly.inc"

weights .req r1
data .req r2
upper .req r0
lower .req r3
left .req r12
right .req lr

/* The frame. */
.equ Q, 0
.equ OUT, 8
.equ STRIDE, 12
.equ DATA_END, 16
.equ DATA_START, 20
.equ ROW_OUT, 24
.equ ROWS_LEFT, 28
.equ FRAME, 32

.macro multiply sum, a, b, offset
  .if \offset == 0
    smuad \sum, \a, \b
  .else
    smlad \sum, \a, \b, \sum
  .endif
.endm

.macro two_columns offset, at, upper_left, upper_right, lower_left, lower_right
  load_words data, 2 * \offset + \at, left, right
  multiply \upper_left, upper, left, \offset
  multiply \upper_right, upper, right, \offset
  multiply \lower_left, lower, left, \offset
  multiply \lower_right, lower, right, \offset
.endm

.macro tiles depth
.Ldepth_\depth:
  .set tile_offset, 0
  .rept \depth / 2
    load_words weights, tile_offset, upper, lower
    two_columns tile_offset, 0, r4, r5, r8, r9
    two_columns tile_offset, 8, r6, r7, r10, r11
    .set tile_offset, tile_offset + 8
  .endr
  load_words sp, Q, left, right, upper
  .irp sum, r4, r5, r6, r7, r8, r9, r10, r11
    reduce \sum, left, right, lower
  .endr
  pkhbt r4, r4, r5, lsl #16
  pkhbt r6, r6, r7, lsl #16
  pkhbt r8, r8, r9, lsl #16
  pkhbt r10, r10, r11, lsl #16
  load_words sp, STRIDE, lower, left
  add lower, upper
  store_words lower, 0, r8, r10
  str r6, [upper, #4]
  str r4, [upper], #8
  str upper, [sp, #OUT]
  add data, #8 * \depth
  cmp data, left
  bne .Ldepth_\depth

  load_words sp, DATA_START, data, upper, left
  ldr lower, [sp, #STRIDE]
  add upper, upper, lower, lsl #1
  add weights, #4 * \depth
  subs left, #2
  store_words sp, ROW_OUT, upper, left
  str upper, [sp, #OUT]
  bne .Ldepth_\depth
  add sp, #FRAME
  pop {r4-r11, pc}
.endm

function ntru_matrix_product
  push {r4-r11, lr}
  sub sp, #FRAME
  ldm r0, {r0-r8} /* out, weights, data, depth, q, reciprocal, stride, rows, columns */
  mul r8, r3
  add r8, data, r8, lsl #1
  store_words sp, Q, r4, r5, r0, r6, r8, data, r0, r7
  .irp depth, 2, 4, 8, 16
    cmp r3, #\depth
    beq .Ldepth_\depth
  .endr
  .irp depth, 32, 16, 8, 4, 2
    tiles \depth
  .endr
