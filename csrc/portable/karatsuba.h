#ifndef NTRU_PORTABLE_KARATSUBA_H
#define NTRU_PORTABLE_KARATSUBA_H

#include "support/arena.h"

/* Two operands, their product, and four lengths for the recursion. */
static inline size_t ntru_karatsuba_cyclic_bytes(const ntru_ring *ring) {
  return 8 * ntru_poly_bytes(ring);
}

/*
 * a b modulo x^n - 1 and 2^16. The caller has taken a and b from the arena and filled their first n
 * coefficients; the product replaces a.
 */
void ntru_karatsuba_cyclic(uint16_t *a, uint16_t *b, const ntru_ring *ring, ntru_arena arena);

#endif
