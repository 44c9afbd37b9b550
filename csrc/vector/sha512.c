/*
 * SHA-512's compression function. A block's schedule does not depend on the state, so each 64-bit
 * lane of a vector expands one block. The rounds then run block by block, in scalar registers.
 */
#include "hash/constants.h"
#include "kernels.h"
#include "vector/stream.h"

#define BLOCK 128
#define LANES (VEC_BYTES / 8)

typedef union {
  vec all;
  uint64_t lane[LANES];
} schedule_word;

static inline uint64_t rotate(uint64_t word, unsigned bits) {
  return word >> bits | word << (64 - bits);
}

/* x rotated right by a and by b, and shifted right by c, XORed together. */
VEC_INLINE vec sigma(vec x, int a, int b, int c) {
  vec right = vec_xor(vec_xor(vec_shr64(x, a), vec_shr64(x, b)), vec_shr64(x, c));
  return vec_xor(right, vec_xor(vec_shl64(x, 64 - a), vec_shl64(x, 64 - b)));
}

/* Lanes from `count` on repeat earlier blocks. */
static void expand(schedule_word w[80], const uint8_t *blocks, size_t count) {
  const uint8_t *odd_blocks = blocks + (count > 1 ? BLOCK : 0);
  vec big_endian = VEC_TABLE(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
  for (size_t t = 0; t < 16; t += 2) {
    vec even = vec_lookup8(vec_load_strided(blocks + 8 * t, count > 2 ? 2 * BLOCK : 0), big_endian);
    vec odd =
        vec_lookup8(vec_load_strided(odd_blocks + 8 * t, count > 3 ? 2 * BLOCK : 0), big_endian);
    w[t].all = vec_zip_low64(even, odd);
    w[t + 1].all = vec_zip_high64(even, odd);
  }
  vec before_last = w[14].all, last = w[15].all;
  for (schedule_word *window = w; window < w + 64; window++) {
    vec sum = vec_add64(vec_add64(window[0].all, window[9].all), sigma(window[1].all, 1, 8, 7));
    window[16].all = sum = vec_add64(sum, sigma(before_last, 19, 61, 6));
    before_last = last, last = sum;
  }
}

static void run_rounds(uint64_t state[8], const schedule_word w[80], size_t lane) {
  uint64_t v[8];
  VEC_UNROLL for (int i = 0; i < 8; i++) v[i] = state[i];
  for (size_t t = 0; t < 80; t += 8) {
    /* The variables stay put while their roles rotate. */
    VEC_UNROLL for (size_t k = 0; k < 8; k++) {
      uint64_t a = v[-k & 7], b = v[(1 - k) & 7], c = v[(2 - k) & 7];
      uint64_t e = v[(4 - k) & 7], f = v[(5 - k) & 7], g = v[(6 - k) & 7], *h = &v[7 - k];
      *h += ntru_sha512_rounds[t + k] + w[t + k].lane[lane] + (g ^ (e & (f ^ g)));
      *h += rotate(e, 14) ^ rotate(e, 18) ^ rotate(e, 41);
      v[(3 - k) & 7] += *h;
      *h += (b ^ ((a ^ b) & (b ^ c))) + (rotate(a, 28) ^ rotate(a, 34) ^ rotate(a, 39));
    }
  }
  VEC_UNROLL for (int i = 0; i < 8; i++) state[i] += v[i];
}

void ntru_sha512_compress(uint64_t state[8], const uint8_t *blocks, size_t count) {
  schedule_word w[80];
  for (size_t i = 0; i < count; i++) {
    if (i % LANES == 0) expand(w, blocks + BLOCK * i, count - i);
    run_rounds(state, w, i % LANES);
  }
  ntru_wipe(w, sizeof w);
}
