; See sort.c.
#include "macros.inc"

#define A 6
#define B 10
#define GAP 14
#define RUN 18
#define SKIP 20 /* a run, in bytes */
#define REMAINING 22
#define COUNT 24
#define MASK r0

FUNCTION ntru_avr_sort_pass
  SAVE 6, 17
  movw YL, r24
  movw ZL, r22
  movw REMAINING, r20
  movw SKIP, RUN
  .rept 2
    WIDE 2, add, adc, SKIP, SKIP
  .endr
1:
  movw COUNT, RUN
  WIDE 2, sub, sbc, REMAINING, RUN
  brge 2f
  WIDE 2, add, adc, COUNT, REMAINING
2:
  EACH 4, ldd A + .Li, Y + .Li
  EACH 4, ldd B + .Li, Z + .Li
  EACH 2, movw GAP + 2 * .Li, B + 2 * .Li
  WIDE 4, sub, sbc, GAP, A
  sbc MASK, MASK
  EACH 4, and GAP + .Li, MASK     ; b - a if they are out of order, else 0
  WIDE 4, add, adc, A, GAP
  WIDE 4, sub, sbc, B, GAP
  EACH 4, st Y+, A + .Li
  EACH 4, st Z+, B + .Li
  sbiw COUNT, 1
  brne 2b
  WIDE 2, add, adc, YL, SKIP
  WIDE 2, add, adc, ZL, SKIP
  WIDE 2, sub, sbc, REMAINING, RUN
  cp r1, REMAINING
  cpc r1, REMAINING + 1
  brlt 1b
  RESTORE 6, 17
RETURN ntru_avr_sort_pass
