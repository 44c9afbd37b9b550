; See multiply.c.
#include "macros.inc"

#define SUMS 2 /* eight 16-bit sums */
#define WORD 0
#define COUNT r19
#define WEIGHT r18
#define POSITIONS 20
#define SOURCE 22
#define BLOCKS r24

; Adds or subtracts eight entries of a at each of the next WEIGHT positions.
.macro TERMS first, carrying
  mov COUNT, WEIGHT
2:
  EACH 2, ld WORD + .Li, X+
  movw ZL, SOURCE
  .rept 2
    WIDE 2, sub, sbc, ZL, WORD
  .endr
  .irp sum, 0, 2, 4, 6, 8, 10, 12, 14
    EACH 2, ld WORD + .Li, Z+
    WIDE 2, \first, \carrying, (SUMS + \sum), WORD
  .endr
  dec COUNT
  brne 2b
.endm

FUNCTION ntru_avr_sparse_sum
  SAVE 2, 17
  movw YL, r24
  mov BLOCKS, r16
1:
  EACH 16, ldd SUMS + .Li, Y + .Li
  movw XL, POSITIONS
  TERMS add, adc
  TERMS sub, sbc
  EACH 16, st Y+, SUMS + .Li
  subi SOURCE, -16
  sbci SOURCE + 1, -1
  dec BLOCKS
  FAR_BRNE 1b
  RESTORE 2, 17
RETURN ntru_avr_sparse_sum
