/* Scalar reductions by multiplication, since a division's time can depend on its operands. */
#ifndef NTRU_SUPPORT_REDUCE_H
#define NTRU_SUPPORT_REDUCE_H

#include "support/ring.h"

/* x modulo 3, ternary, for |x| < 2^14. 10923 = round(2^15 / 3). */
static inline int8_t ntru_mod3(int16_t x) {
  return (int8_t)(x - 3 * (int16_t)(((int32_t)x * 10923 + 16384) >> 15));
}

/* x modulo q in 0 ... q-1, for any x. The estimated quotient is at most one too small. */
static inline int16_t ntru_mod_q(uint32_t x, const ntru_ring *ring) {
  uint32_t quotient = (uint32_t)(((uint64_t)x * ring->q_reciprocal) >> 32);
  int16_t r = (int16_t)(x - (quotient + 1) * ring->q);
  return (int16_t)(r + ((r >> 15) & (int16_t)ring->q));
}

/* x modulo odd q, centred, for |x| <= 2^18 q. */
static inline int16_t ntru_centre(int32_t x, const ntru_ring *ring) {
  uint16_t half = ring->q >> 1;
  return (int16_t)(ntru_mod_q((uint32_t)x + ((uint32_t)ring->q << 18) + half, ring) -
                   (int16_t)half);
}

/* 1/x = x^(q-2) modulo prime q, centred. */
static inline int16_t ntru_scalar_inverse(int16_t x, const ntru_ring *ring) {
  int16_t power = 1;
  for (unsigned exponent = ring->q - 2u; exponent; exponent >>= 1) {
    if (exponent & 1) power = ntru_centre((int32_t)power * x, ring);
    x = ntru_centre((int32_t)x * x, ring);
  }
  return power;
}

#endif
