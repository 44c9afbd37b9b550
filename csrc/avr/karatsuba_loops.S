; The additions and base cases of karatsuba.h.
#include "karatsuba.h"
#include "macros.inc"

.macro PASS_BYTE operation
  ld r0, Y+
  ld r1, Z+
  \operation r0, r1
  st X+, r0
.endm

.macro PASS name, width, first, carrying
FUNCTION \name
  movw XL, r24
  movw r24, YL
  movw YL, r22
  movw ZL, r20
1:
  .rept 7
    PASS_BYTE \first
    EACH (\width - 1), PASS_BYTE \carrying
  .endr
  subi r18, 7
  sbci r19, 0
  FAR_BRNE 1b
  movw YL, r24
RETURN \name
.endm

PASS ntru_avr_add8, 1, add, adc
PASS ntru_avr_add16, 2, add, adc
PASS ntru_avr_add24, 3, add, adc
PASS ntru_avr_sub8, 1, sub, sbc
PASS ntru_avr_sub16, 2, sub, sbc
PASS ntru_avr_sub24, 3, sub, sbc

#define SUMS 2
#define ZERO r15    /* 16-bit lanes only */
#define WINDOW 16   /* one matrix entry for each row */
#define LOW r22     /* 16-bit lanes only */
#define HIGH r23
#define COLUMNS r24
#define ROWS r25

; sum += entry * HIGH in 4 cycles, or entry * HIGH:LOW in 10.
.macro MULTIPLY_ADD width, sum, entry
  .if \width == 2
    mulsu \entry, LOW
    sbc \sum + 2, ZERO            ; the carry holds the product's sign
    add \sum, r0
    adc \sum + 1, r1
    adc \sum + 2, ZERO
  .endif
  muls \entry, HIGH
  add \sum + \width - 1, r0
  adc \sum + \width, r1
.endm

; Keeps the sums of `rows` rows in registers. Each column needs only one new matrix entry, and the
; loop is unrolled `rows` times so that the window turns by renaming.
.macro BASE_CASE name, width, rows
FUNCTION \name
  SAVE 2, 17
  movw YL, r24
  movw ZL, r22
  movw XL, r20
  clr ZERO
  ldi ROWS, NTRU_KARATSUBA_BASE / \rows
1:
  EACH (\rows * (\width + 1)), ldd SUMS + .Li, Y + .Li
  EACH (\rows - 1), ld WINDOW + .Li, Z+
  ldi COLUMNS, NTRU_KARATSUBA_BASE / \rows
2:
  .set .Lcolumn, 0
  .rept \rows
    ld WINDOW + (.Lcolumn + \rows - 1) % \rows, Z+
    .if \width == 2
      ld LOW, X+
    .endif
    ld HIGH, X+
    EACH \rows, MULTIPLY_ADD \width, (SUMS + .Li * (\width + 1)), (WINDOW + (.Lcolumn + .Li) % \rows)
    .set .Lcolumn, .Lcolumn + 1
  .endr
  dec COLUMNS
  FAR_BRNE 2b
  EACH (\rows * (\width + 1)), st Y+, SUMS + .Li
  sbiw XL, NTRU_KARATSUBA_BASE * \width
  sbiw ZL, NTRU_KARATSUBA_BASE - 1
  dec ROWS
  FAR_BRNE 1b
  RESTORE 2, 17
RETURN \name
.endm

BASE_CASE ntru_avr_base_case8, 1, 7
BASE_CASE ntru_avr_base_case16, 2, 3
