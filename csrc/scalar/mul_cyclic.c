#include "kernels.h"
#include "scalar/word_product.h"

size_t ntru_mul_cyclic_scratch(const ntru_ring *ring) { return ntru_word_product_bytes(ring); }
size_t ntru_mul_cyclic_small_scratch(const ntru_ring *ring) {
  return ntru_word_product_bytes(ring);
}

/* Operand 1 is in place. */
static void multiply(int16_t *out, const int16_t *a, const ntru_ring *ring, void *scratch) {
  int32_t *x = ntru_word_operand(scratch, 0, ring), mask = ring->q - 1;
  for (size_t i = 0, n = ring->n; i < n; i++) x[i] = a[i];
  const int32_t *product = ntru_word_product(ring, scratch);
  for (size_t i = 0, n = ring->n; i < n; i++) out[i] = (int16_t)(product[i] & mask);
}

void ntru_mul_cyclic(int16_t *out, const int16_t *a, const int16_t *b, const ntru_ring *ring,
                     void *scratch) {
  int32_t *y = ntru_word_operand(scratch, 1, ring);
  for (size_t i = 0, n = ring->n; i < n; i++) y[i] = b[i];
  multiply(out, a, ring, scratch);
}

void ntru_mul_cyclic_small(int16_t *out, const int16_t *a, const int8_t *b, const ntru_ring *ring,
                           void *scratch) {
  int32_t *y = ntru_word_operand(scratch, 1, ring);
  for (size_t i = 0, n = ring->n; i < n; i++) y[i] = b[i];
  multiply(out, a, ring, scratch);
}
