/* The assembler works out the transform's constants. */

/* Sets `value` to factor root^exponent, centred modulo P. */
.macro root_power exponent, factor=1
  .set value, (\factor) % NTT_P
  .set square, NTT_ROOT
  .irp bit, 0, 1, 2, 3, 4, 5, 6, 7, 8
    .if ((\exponent) >> \bit) & 1
      .set value, value * square % NTT_P
    .endif
    .set square, square * square % NTT_P
  .endr
  .set value, (value + NTT_P / 2) % NTT_P - NTT_P / 2
.endm

/* Sets `quotient` to round(value 2^32 / P), with which a product by `value` is reduced. */
.macro quotient_of_value
  .set quotient, (((value + NTT_P) << 32) + NTT_P / 2) / NTT_P - (1 << 32)
.endm

.macro twiddles exponents:vararg
  .irp exponent, \exponents
    root_power \exponent
    quotient_of_value
    .word value, quotient
  .endr
.endm

.macro reverse_bits number, width
  .set reversed, 0
  .set bit_index, 0
  .rept \width
    .set reversed, 2 * reversed + (((\number) >> bit_index) & 1)
    .set bit_index, bit_index + 1
  .endr
.endm

.section .rodata.ntru_ntt_roots, "a"
.p2align 2

/* At any depth, block k is modulo x^length - root^(k reversed in 9 bits). These quarter it. */
forward_twiddles:
  .set k, 0
  .rept 128
    reverse_bits k, 7
    twiddles (2*reversed), reversed, (reversed+128)
    .set k, k + 1
  .endr

/* The way back decimates in time, so its twiddles go by the place within a block. */
inverse_twiddles:
  .set k, 0
  .rept 128
    twiddles (512-2*k), (512-k), (384-k)
    .set k, k + 1
  .endr

/* The constant of residue 2k, times 2^32. That of the next is its negative. */
residue_roots:
  .set k, 0
  .rept 256
    reverse_bits k, 8
    root_power reversed, (1 << 32)
    .word value
    .set k, k + 1
  .endr
