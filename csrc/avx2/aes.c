/* AES-256 in counter mode with AES-NI. */
#include "kernels.h"
#include "vector/stream.h"

#define ROUNDS 14
/* Enough independent blocks to hide the latency of a round. */
#define BATCH 8

typedef struct {
  __m128i round_keys[ROUNDS + 1], last_batch[BATCH];
} context;

static void expand_key(__m128i round_keys[ROUNDS + 1], const uint8_t key[32]) {
  ntru_copy(round_keys, key, 32);
  for (int i = 2; i <= ROUNDS; i++) {
    /* With one word in every column, ShiftRows does nothing, and a last round is SubWord. */
    __m128i word =
        _mm_shuffle_epi8(round_keys[i - 1], _mm_set1_epi32(i % 2 ? 0x0f0e0d0c : 0x0c0f0e0d));
    word = _mm_aesenclast_si128(word, _mm_set1_epi32(i % 2 ? 0 : 1 << (i / 2 - 1)));
    __m128i sums = _mm_xor_si128(round_keys[i - 2], _mm_slli_si128(round_keys[i - 2], 4));
    round_keys[i] = _mm_xor_si128(_mm_xor_si128(sums, _mm_slli_si128(sums, 8)), word);
  }
}

/* `first` is a multiple of BATCH, so that only the counter's last byte differs within the batch. */
static void encrypt_batch(uint8_t *out, const __m128i round_keys[ROUNDS + 1], size_t first) {
  __m128i counter = _mm_set_epi32((int)__builtin_bswap32((uint32_t)first), 0, 0, 0), blocks[BATCH];
  counter = _mm_xor_si128(counter, round_keys[0]);
  VEC_UNROLL for (int k = 0; k < BATCH; k++) {
    blocks[k] = _mm_xor_si128(counter, _mm_set_epi32(k << 24, 0, 0, 0));
  }
  for (int round = 1; round < ROUNDS; round++) {
    VEC_UNROLL for (int k = 0; k < BATCH; k++) blocks[k] =
        _mm_aesenc_si128(blocks[k], round_keys[round]);
  }
  VEC_UNROLL for (int k = 0; k < BATCH; k++) {
    _mm_storeu_si128((void *)(out + 16 * k), _mm_aesenclast_si128(blocks[k], round_keys[ROUNDS]));
  }
}

size_t ntru_aes256_ctr_scratch(void) { return sizeof(context); }

void ntru_aes256_ctr(uint8_t *out, size_t length, const uint8_t key[32], void *scratch) {
  context *c = scratch;
  expand_key(c->round_keys, key);
  size_t done = 0;
  for (; length - done >= 16 * BATCH; done += 16 * BATCH) {
    encrypt_batch(out + done, c->round_keys, done / 16);
  }
  encrypt_batch((uint8_t *)c->last_batch, c->round_keys, done / 16);
  ntru_copy(out + done, c->last_batch, length - done);
}
