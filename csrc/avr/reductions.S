#include "macros.inc"

#define COUNT r24
#define Q 20
#define RECIPROCAL 18
#define VALUE 22
#define PRODUCT 26 /* bytes 1 and 2 of value * reciprocal */
#define QUOTIENT r17
#define ZERO r16

; a -= q * round(a * reciprocal / 2^28). The estimate is off by at most 2^-14 < 1/2q, so it is exact.
FUNCTION ntru_avr_centre_by
  push r16
  push r17
  movw ZL, r24
  movw COUNT, r22
  clr ZERO
1:
  ld VALUE, Z
  ldd VALUE + 1, Z + 1
  mulsu VALUE + 1, RECIPROCAL + 1
  mov PRODUCT + 1, r0
  mov QUOTIENT, r1
  mul VALUE, RECIPROCAL
  mov PRODUCT, r1
  mul VALUE, RECIPROCAL + 1
  WIDE 2, add, adc, PRODUCT, 0
  adc QUOTIENT, ZERO
  mulsu VALUE + 1, RECIPROCAL
  sbc QUOTIENT, ZERO
  WIDE 2, add, adc, PRODUCT, 0
  adc QUOTIENT, ZERO
  subi QUOTIENT, -8
  EACH 4, asr QUOTIENT
  mulsu QUOTIENT, Q
  WIDE 2, sub, sbc, VALUE, 0
  mul QUOTIENT, Q + 1
  sub VALUE + 1, r0
  st Z+, VALUE
  st Z+, VALUE + 1
  sbiw COUNT, 1
  brne 1b
  pop r17
  pop r16
RETURN ntru_avr_centre_by
