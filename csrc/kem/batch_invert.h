/*
 * Montgomery's trick: invert the product of many polynomials, then peel off one inverse at a time,
 * for three products each. Polynomial i of an array starts at coefficient i ntru_padded(n).
 */
#ifndef NTRU_KEM_BATCH_INVERT_H
#define NTRU_KEM_BATCH_INVERT_H

#include "support/arena.h"

/* The arena that either function needs. */
size_t ntru_batch_invert_bytes(const ntru_ring *ring);

/* Modulo 3. Returns 0, publicly and with `out` unspecified, if any polynomial has no inverse. */
int ntru_batch_invert3(int8_t *out, const int8_t *a, size_t count, const ntru_ring *ring,
                       ntru_arena arena);

/* Of small, invertible a: 1/a modulo q and Phi in a cyclic ring, and 1/(3a) in a prime one. */
void ntru_batch_invert_q(int16_t *out, const int8_t *a, size_t count, const ntru_ring *ring,
                         ntru_arena arena);

#endif
