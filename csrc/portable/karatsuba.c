/* Karatsuba's method in wrapping 16-bit words. It never divides, so all 16 bits come out right. */
#include "portable/karatsuba.h"

#include "support/bytes.h"

/* Four rows of the schoolbook at a time, which quarters the traffic to `out`. */
static void schoolbook(uint16_t *restrict out, const uint16_t *restrict a,
                       const uint16_t *restrict b, size_t length) {
  size_t i = 0;
  for (size_t k = 0; k < 2 * length; k++) out[k] = 0;
  for (; i + 4 <= length; i += 4) {
    unsigned a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3], b1 = 0, b2 = 0, b3 = 0;
    uint16_t *row = out + i;
    for (size_t j = 0; j < length; j++) {
      unsigned b0 = b[j];
      row[j] = (uint16_t)(row[j] + a0 * b0 + a1 * b1 + a2 * b2 + a3 * b3);
      b3 = b2, b2 = b1, b1 = b0;
    }
    row[length] = (uint16_t)(a1 * b1 + a2 * b2 + a3 * b3);
    row[length + 1] = (uint16_t)(a2 * b1 + a3 * b2);
    row[length + 2] = (uint16_t)(a3 * b1);
  }
  for (; i < length; i++)
    for (size_t j = 0; j < length; j++) out[i + j] = (uint16_t)(out[i + j] + (unsigned)a[i] * b[j]);
}

/* `out` has 2 length words and `spare` 4 length. */
static void karatsuba(uint16_t *restrict out, const uint16_t *a, const uint16_t *b, size_t length,
                      uint16_t *restrict spare) {
  if (length <= 32 || length % 2) {
    schoolbook(out, a, b, length);
    return;
  }
  size_t half = length / 2;
  uint16_t *a_sum = spare, *b_sum = spare + half, *middle = spare + length;
  for (size_t i = 0; i < half; i++) {
    a_sum[i] = (uint16_t)(a[i] + a[half + i]);
    b_sum[i] = (uint16_t)(b[i] + b[half + i]);
  }
  karatsuba(out, a, b, half, spare + 2 * length);
  karatsuba(out + length, a + half, b + half, half, spare + 2 * length);
  karatsuba(middle, a_sum, b_sum, half, spare + 2 * length);
  for (size_t i = 0; i < half; i++) {
    unsigned overlap = (unsigned)out[half + i] - out[length + i];
    out[half + i] = (uint16_t)(middle[i] - out[i] + overlap);
    out[length + i] = (uint16_t)(middle[half + i] - out[length + half + i] - overlap);
  }
}

void ntru_karatsuba_cyclic(uint16_t *a, uint16_t *b, const ntru_ring *ring, ntru_arena arena) {
  size_t n = ring->n, length = ntru_padded(n);
  uint16_t *product = ntru_take(&arena, 2 * ntru_poly_bytes(ring));
  ntru_zero(a + n, 2 * (length - n));
  ntru_zero(b + n, 2 * (length - n));
  karatsuba(product, a, b, length, arena.next);
  for (size_t i = 0; i < n; i++) a[i] = (uint16_t)(product[i] + product[n + i]);
}
