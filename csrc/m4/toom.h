/*
 * Toom-Cook transposed for a Toeplitz matrix, modulo 2^16. With k blocks, the 2k-1 matrices are
 * sums of blocks by the numerators of Lagrange's polynomials. The vector is evaluated as usual, the
 * products are divided by Lagrange's denominators, and each is added to block i times point^i.
 *
 * `words` is the length of a block of the vector. A block of the matrix has twice that, and
 * overlaps the next by half.
 */
#ifndef NTRU_M4_TOOM_H
#define NTRU_M4_TOOM_H

#include "dsp.h"

typedef struct {
  uint8_t blocks;
  uint8_t lost_bits; /* the result is 2^lost_bits times too large */
  void (*split_matrix)(packed *restrict out, const packed *t, size_t words);
  void (*split_vector)(packed *restrict out, const packed *v, size_t words);
  void (*join)(packed *restrict out, const packed *products, size_t words);
} ntru_toom;

extern const ntru_toom ntru_toom3, ntru_toom4;

#endif
