/* Karatsuba's method on blocks of 16 coefficients, with uneven halves for an odd number of them. */
#include "scalar/word_product.h"

#include "scalar/unroll.h"
#include "support/bytes.h"

#define BLOCK 16

static void schoolbook(uint32_t *restrict out, const uint32_t *a, const uint32_t *b) {
  EACH(k, 2 * BLOCK) {
    uint32_t sum = 0;
    EACH(i, BLOCK) if (k >= i && k - i < BLOCK) sum += a[i] * b[k - i];
    out[k] = sum;
  }
}

static void add_halves(uint32_t *restrict sum, const uint32_t *a, size_t low, size_t high) {
  for (const uint32_t *end = a + high; a < end; a += 4, sum += 4) {
    const uint32_t *upper = a + low;
    EACH(k, 4) sum[k] = a[k] + upper[k];
  }
  if (low > high) EACH(k, BLOCK) sum[k] = a[k];
}

/* Writes 2 length words. */
static void karatsuba(uint32_t *out, const uint32_t *a, const uint32_t *b, size_t length,
                      uint32_t *spare) {
  if (length == BLOCK) {
    schoolbook(out, a, b);
    return;
  }
  size_t high = length / 2 & ~(size_t)(BLOCK - 1), low = length - high;
  uint32_t *middle = spare, *top = spare + 2 * low, *a_sum = top, *b_sum = top + low;
  add_halves(a_sum, a, low, high);
  add_halves(b_sum, b, low, high);
  karatsuba(middle, a_sum, b_sum, low, spare + 4 * low);
  karatsuba(out, a, b, low, top);
  karatsuba(out + 2 * low, a + low, b + low, high, top);

  /* The product of the high halves may end before its second quarter does. */
  for (size_t i = 0; i < low; i += 4) {
    uint32_t *first = out + i, *second = first + low, *third = second + low, *fourth = third + low;
    const uint32_t *below = middle + i, *above = below + low;
    static const uint32_t zeros[4];
    const uint32_t *last = low + i < 2 * high ? fourth : zeros;
    EACH(k, 4) {
      uint32_t overlap = second[k] - third[k];
      second[k] = below[k] - first[k] + overlap;
      third[k] = above[k] - last[k] - overlap;
    }
  }
}

const int32_t *ntru_word_product(const ntru_ring *ring, void *scratch) {
  size_t n = ring->n, padded = ntru_padded(n), length = (n + BLOCK - 1) & ~(size_t)(BLOCK - 1);
  uint32_t *a = scratch, *b = a + padded, *product = b + padded;
  ntru_zero(a + n, 4 * (length - n));
  ntru_zero(b + n, 4 * (length - n));
  karatsuba(product, a, b, length, product + 2 * padded);
  for (size_t i = 0; i < n; i++) product[i] += product[n + i];
  for (size_t i = 1; ring->shape == NTRU_PRIME && i < n; i++) product[i] += product[n + i - 1];
  return (const int32_t *)product;
}
