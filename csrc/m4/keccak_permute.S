/*
 * Keccak-f[1600] (FIPS 202), with each lane split into its even and its odd bits, so that a 64-bit
 * rotation is two 32-bit ones. Those of rho are never carried out: a word stays in memory rotated,
 * and the next instruction to read it undoes that with its shifted operand.
 *
 * A round reads one copy of the state and writes the other. Word 2 (x + 5y) + h is half
 * h of lane (x, y).
 */
#include "assembly.inc"

from .req r12
to .req lr

/*
 * For lane (x, y), sets `source_x` and `rho` to the column and the offset of the lane that pi moves
 * there, and `owed` to the left rotation of half h. The offsets are 1, 1 + 2, 1 + 2 + 3, ... along
 * the path on which pi takes lane (1, 0).
 */
.macro look_up x, y, h
  .set source_x, (\x + 3 * \y) % 5
  .set rho, 0
  .set path_x, 1
  .set path_y, 0
  .set steps, 1
  .rept 24
    .if path_x == source_x && path_y == \x
      .set rho, steps * (steps + 1) / 2 % 64
    .endif
    .set next_y, (2 * path_x + 3 * path_y) % 5
    .set path_x, path_y
    .set path_y, next_y
    .set steps, steps + 1
  .endr
  .set owed, (rho + 1 - \h) / 2
.endm

/* out = a OPERATION (b rotated left). */
.macro with_left_rotation operation, out, a, b, bits
  .if (\bits) & 31
    \operation \out, \a, \b, ror #-(\bits) & 31
  .else
    \operation \out, \a, \b
  .endif
.endm

/* The parity of half h of column x, with nothing owed. */
.macro column_parity out, x, h
  ldr \out, [from, #8 * \x + 4 * \h]
  ldr r10, [from, #8 * \x + 4 * \h + 40]
  ldr r11, [from, #8 * \x + 4 * \h + 80]
  ldr to, [from, #8 * \x + 4 * \h + 120]
  look_up \x, 0, \h
  .set base, owed
  look_up \x, 1, \h
  with_left_rotation eor, \out, \out, r10, (owed - base)
  ldr r10, [from, #8 * \x + 4 * \h + 160]
  look_up \x, 2, \h
  with_left_rotation eor, \out, \out, r11, (owed - base)
  look_up \x, 3, \h
  with_left_rotation eor, \out, \out, to, (owed - base)
  look_up \x, 4, \h
  with_left_rotation eor, \out, \out, r10, (owed - base)
  .if base & 31
    ror \out, \out, #-base & 31
  .endif
.endm

/* Theta's term for a column, from the parities on its left and its right. */
.macro column_effect even, odd, left_even, left_odd, right_even, right_odd
  eor r10, \left_even, \right_odd, ror #31
  eor r11, \left_odd, \right_even
  vmov \even, \odd, r10, r11
.endm

/* Loads the word that pi and rho move to half h of lane (x, y). */
.macro load_source out, x, y, h
  look_up \x, \y, \h
  ldr \out, [from, #8 * (source_x + 5 * \x) + 4 * ((\h + rho) % 2)]
.endm

.macro apply_theta word, x, y, h
  look_up \x, \y, \h
  .set half, (\h + rho) % 2
  .set column, source_x
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    .if \i == 2 * column + half
      vmov r5, s\i
    .endif
  .endr
  look_up column, \x, half
  with_left_rotation eor, \word, r5, \word, owed
  look_up \x, \y, \h
  .set owed_\x, owed
.endm

.macro chi x, y, h, here, next, last, owed_next, owed_last
  with_left_rotation bic, r5, \last, \next, (\owed_next - \owed_last)
  with_left_rotation eor, r5, \here, r5, (\owed_last - owed_\x)
  .if \x + \y == 0
    ldr r6, [r8], #4
    eors r5, r6
  .endif
  str r5, [to, #8 * (\x + 5 * \y) + 4 * \h]
.endm

.macro half_row y, h
  .irp x, 0, 1, 2, 3, 4
    load_source r\x, \x, \y, \h
  .endr
  .irp x, 0, 1, 2, 3, 4
    apply_theta r\x, \x, \y, \h
  .endr
  chi 0, \y, \h, r0, r1, r2, owed_1, owed_2
  chi 1, \y, \h, r1, r2, r3, owed_2, owed_3
  chi 2, \y, \h, r2, r3, r4, owed_3, owed_4
  chi 3, \y, \h, r3, r4, r0, owed_4, owed_0
  chi 4, \y, \h, r4, r0, r1, owed_0, owed_1
.endm

/* (state, spare state, interleaved round constants). Words are rotated as ntru_keccak_owed says. */
function ntru_keccak_permute
  push {r4-r11, lr}
  mov from, r0
  vmov s10, s11, r1, r2
  add r2, #8 * 24
  vmov s12, r2
1:
  column_parity r0, 0, 0
  column_parity r1, 0, 1
  column_parity r2, 1, 0
  column_parity r3, 1, 1
  column_parity r4, 2, 0
  column_parity r5, 2, 1
  column_parity r6, 3, 0
  column_parity r7, 3, 1
  column_parity r8, 4, 0
  column_parity r9, 4, 1
  column_effect s0, s1, r8, r9, r2, r3
  column_effect s2, s3, r0, r1, r4, r5
  column_effect s4, s5, r2, r3, r6, r7
  column_effect s6, s7, r4, r5, r8, r9
  column_effect s8, s9, r6, r7, r0, r1

  vmov to, r8, s10, s11
  .irp y, 0, 1, 2, 3, 4
    half_row \y, 0
    half_row \y, 1
  .endr
  vmov s10, s11, from, r8
  mov from, to
  vmov r0, s12
  cmp r8, r0
  bne 1b
  pop {r4-r11, pc}

.section .rodata.ntru_keccak_owed, "a"
.global ntru_keccak_owed
ntru_keccak_owed:
  .irp y, 0, 1, 2, 3, 4
    .irp x, 0, 1, 2, 3, 4
      .irp h, 0, 1
        look_up \x, \y, \h
        .byte owed & 31
      .endr
    .endr
  .endr

/* Bit 2^j - 1 of constant i is output 7i + j of the shift register x^8 + x^6 + x^5 + x^4 + 1. */
.section .rodata.ntru_keccak_interleaved_rounds, "a"
.global ntru_keccak_interleaved_rounds
.p2align 2
ntru_keccak_interleaved_rounds:
  .set shift_register, 1
  .rept 24
    .set odd_bits, 0
    .irp j, 0, 1, 2, 3, 4, 5, 6
      .if \j == 0
        .word shift_register & 1
      .else
        .set odd_bits, odd_bits | ((shift_register & 1) << ((1 << (\j - 1)) - 1))
      .endif
      .set shift_register, (shift_register << 1) ^ ((shift_register >> 7) * 0x171)
    .endr
    .word odd_bits
  .endr
