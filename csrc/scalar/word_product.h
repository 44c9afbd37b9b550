/* Ring products modulo 2^32, which are exact wherever the result fits in an int32_t. */
#ifndef NTRU_SCALAR_WORD_PRODUCT_H
#define NTRU_SCALAR_WORD_PRODUCT_H

#include "support/arena.h"

/* Two operands, their product, and the recursion's four lengths, which round up at each level. */
static inline size_t ntru_word_product_bytes(const ntru_ring *ring) {
  return 8 * ntru_words_bytes(ring) + 2048;
}

/* The caller writes n coefficients to each of these. */
static inline int32_t *ntru_word_operand(void *scratch, size_t index, const ntru_ring *ring) {
  return (int32_t *)scratch + index * ntru_padded(ring->n);
}

/* Multiplies operands 0 and 1, which stay as they are, modulo x^n - 1 or x^n - x - 1. */
const int32_t *ntru_word_product(const ntru_ring *ring, void *scratch);

#endif
