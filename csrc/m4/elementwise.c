#include "dsp.h"
#include "kernels.h"
#include "support/bytes.h"
#include "support/constant_time.h"

int16_t ntru_weight(const int8_t *a, size_t n) {
  const packed *words = (const packed *)a;
  uint32_t weight = 0;
  UNROLL(8)
  for (size_t i = 0; i < n / 4; i++) weight = __usada8(words[i] & EACH_BYTE(1), 0, weight);
  for (size_t i = n & ~3u; i < n; i++) weight += a[i] & 1;
  return (int16_t)weight;
}

void ntru_replace_if(int8_t *a, size_t n, size_t weight, int16_t mask) {
  packed *words = (packed *)a, keep = ~(packed)mask, ones = EACH_BYTE(1) & ~keep;
  size_t whole = weight / 4;
  UNROLL(4) for (size_t i = 0; i < whole; i++) words[i] = (words[i] & keep) | ones;
  UNROLL(4) for (size_t i = whole; i < (n + 3) / 4; i++) words[i] &= keep;
  words[whole] |= ones & ((1u << 8 * (weight % 4)) - 1);
}

int16_t ntru_differ_mask(const uint8_t *a, const uint8_t *b, size_t length) {
  uint32_t difference = 0;
  UNROLL(4)
  for (size_t i = 0; i < length / 4; i++)
    difference |= ntru_load32(a + 4 * i) ^ ntru_load32(b + 4 * i);
  for (size_t i = length & ~3u; i < length; i++) difference |= a[i] ^ b[i];
  return ntru_nonzero_mask((int16_t)(difference | difference >> 16));
}

/* A pair of multiples of 3 is itself a multiple of 3, and the inverse modulo 2^32 divides it. */
void ntru_to_digits(int16_t *a, const ntru_ring *ring, uint16_t step) {
  packed half = EACH_HALF(ring->q >> 1), inverse = step == 3 ? 0xAAAAAAAB : 1;
  FOR_EACH_PAIR(pair, a, ring->n, add_pairs(pair, half) * inverse);
}

void ntru_from_digits(int16_t *a, const ntru_ring *ring, uint16_t step) {
  packed half = EACH_HALF(ring->q >> 1);
  FOR_EACH_PAIR(pair, a, ring->n, subtract_pairs(pair * step, half));
}
