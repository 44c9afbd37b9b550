/* With |b_i| <= 64 a coefficient is at most 2n 64 q/2, within the 2^18 q that ntru_centre takes. */
#include "kernels.h"
#include "scalar/word_product.h"
#include "support/reduce.h"

size_t ntru_mul_prime_scratch(const ntru_ring *ring) { return ntru_word_product_bytes(ring); }
size_t ntru_mul_prime_small_scratch(const ntru_ring *ring) { return ntru_word_product_bytes(ring); }

/* Two products, by the digits of b in base 128. */
void ntru_mul_prime(int16_t *out, const int16_t *a, const int16_t *b, const ntru_ring *ring,
                    void *scratch) {
  size_t n = ring->n;
  int32_t *x = ntru_word_operand(scratch, 0, ring), *y = ntru_word_operand(scratch, 1, ring);
  for (size_t i = 0; i < n; i++) x[i] = a[i], y[i] = (b[i] + 64) >> 7;
  const int32_t *product = ntru_word_product(ring, scratch);
  for (size_t i = 0; i < n; i++) out[i] = ntru_centre(product[i], ring), y[i] = b[i] - 128 * y[i];
  product = ntru_word_product(ring, scratch);
  for (size_t i = 0; i < n; i++) out[i] = ntru_centre(128 * out[i] + product[i], ring);
}

void ntru_mul_prime_small(int16_t *out, const int16_t *a, const int8_t *b, const ntru_ring *ring,
                          void *scratch) {
  size_t n = ring->n;
  int32_t *x = ntru_word_operand(scratch, 0, ring), *y = ntru_word_operand(scratch, 1, ring);
  for (size_t i = 0; i < n; i++) x[i] = a[i], y[i] = b[i];
  const int32_t *product = ntru_word_product(ring, scratch);
  for (size_t i = 0; i < n; i++) out[i] = ntru_centre(product[i], ring);
}
