; avr-gcc calls helpers in libgcc for products wider than 16 bits. These ones branch there on a sign
; or a carry, so plain C such as (int32_t)a * b would leak through its timing. Every image links these
; versions in their place. The compiler fixes their registers, and lets them change no others but r0.
#include "macros.inc"

#define A 26      /* 16 bits */
#define B 18      /* 16 or 32 bits */
#define PRODUCT 22

; Read as unsigned, a negative factor is 2^16 too large.
.macro CORRECT_FOR factor, other
  mov r0, \factor + 1
  lsl r0
  EACH 2, sbc .Li, .Li
  WIDE 2, and, and, 0, \other
  WIDE 2, sub, sbc, (PRODUCT + 2), 0
.endm

; Signed A, signed B.
FUNCTION __mulhisi3
  call __umulhisi3
  CORRECT_FOR A, B
  CORRECT_FOR B, A
RETURN __mulhisi3

; Signed A, unsigned B.
FUNCTION __usmulhisi3
  call __umulhisi3
  CORRECT_FOR A, B
RETURN __usmulhisi3

; Signed A, B of 32 bits.
FUNCTION __mulshisi3
  call __muluhisi3
  CORRECT_FOR A, B
RETURN __mulshisi3

; Adds A B to bytes 2 ... 7 of a 64-bit product, which are r20, r21, Y and Z.
FUNCTION __muldi3_6
  call __umulhisi3
  WIDE 2, add, adc, 20, PRODUCT
  WIDE 2, adc, adc, YL, (PRODUCT + 2)
  EACH 2, adc ZL + .Li, r1
RETURN __muldi3_6
