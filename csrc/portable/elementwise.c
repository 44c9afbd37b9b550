/* Loops that compilers vectorise unaided, wherever there are vectors. */
#include "kernels.h"
#include "support/constant_time.h"

int16_t ntru_weight(const int8_t *a, size_t n) {
  int16_t weight = 0;
  for (size_t i = 0; i < n; i++) weight = (int16_t)(weight + (a[i] & 1));
  return weight;
}

void ntru_replace_if(int8_t *a, size_t n, size_t weight, int16_t mask) {
  for (size_t i = 0; i < weight; i++) a[i] = (int8_t)((a[i] & ~mask) - mask);
  for (size_t i = weight; i < n; i++) a[i] = (int8_t)(a[i] & ~mask);
}

int16_t ntru_differ_mask(const uint8_t *a, const uint8_t *b, size_t length) {
  uint8_t difference = 0;
  for (size_t i = 0; i < length; i++) difference |= a[i] ^ b[i];
  return ntru_nonzero_mask(difference);
}

void ntru_to_digits(int16_t *a, const ntru_ring *ring, uint16_t step) {
  uint16_t half = ring->q >> 1, inverse = step == 3 ? 43691 : 1; /* modulo 2^16 */
  for (size_t i = 0, n = ring->n; i < n; i++) a[i] = (int16_t)((unsigned)(a[i] + half) * inverse);
}

void ntru_from_digits(int16_t *a, const ntru_ring *ring, uint16_t step) {
  uint16_t half = ring->q >> 1;
  for (size_t i = 0, n = ring->n; i < n; i++) a[i] = (int16_t)((unsigned)a[i] * step - half);
}
