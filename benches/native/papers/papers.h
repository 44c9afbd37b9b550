/*
 * Two published AVX2 multipliers, written here from their papers' descriptions. Each has the
 * contract of a kernel in kernels.h, and takes its place in the kernel probe. Both use the stack.
 */
#ifndef NTRU_BENCHES_PAPERS_H
#define NTRU_BENCHES_PAPERS_H

#include "support/ring.h"

/* ntru_mul_cyclic for n <= 1280 and q <= 2^13. */
void danba_mul_cyclic(int16_t *out, const int16_t *a, const int16_t *b, const ntru_ring *ring,
                      void *scratch);

/* ntru_mul_prime_small for n = 761 and q = 4591. */
void layered_mul_prime_small(int16_t *out, const int16_t *a, const int8_t *b, const ntru_ring *ring,
                             void *scratch);

#endif
