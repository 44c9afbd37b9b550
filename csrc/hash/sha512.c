/* SHA-512's padding and output (FIPS 180-4). */
#include "hash/sha512.h"

#include "kernels.h"
#include "support/bytes.h"

#define BLOCK 128

/* The fractional parts of the square roots of the first eight primes. */
static const uint64_t initial_state[8] = {
    0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
    0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179};

static void store_big_endian(uint8_t *out, uint32_t word) {
  ntru_store32(out, __builtin_bswap32(word));
}

void ntru_sha512(uint8_t *out, size_t out_length, const uint8_t *head, size_t head_length,
                 const uint8_t *tail, size_t tail_length) {
  uint64_t state[8];
  uint8_t block[BLOCK];
  uint32_t bits = 8 * (uint32_t)(head_length + tail_length);
  size_t filled = head_length;

  ntru_copy(state, initial_state, sizeof state);
  if (filled) ntru_copy(block, head, filled);
  if (filled && tail_length >= BLOCK - filled) {
    ntru_copy(block + filled, tail, BLOCK - filled);
    ntru_sha512_compress(state, block, 1);
    tail += BLOCK - filled;
    tail_length -= BLOCK - filled;
    filled = 0;
  }
  size_t rest = tail_length % BLOCK;
  if (tail_length >= BLOCK) ntru_sha512_compress(state, tail, tail_length / BLOCK);
  ntru_copy(block + filled, tail + tail_length - rest, rest);
  filled += rest;

  block[filled++] = 0x80;
  ntru_zero(block + filled, BLOCK - filled);
  if (filled > BLOCK - 16) {
    ntru_sha512_compress(state, block, 1);
    ntru_zero(block, BLOCK);
  }
  store_big_endian(block + BLOCK - 4, bits);
  ntru_sha512_compress(state, block, 1);

  for (size_t i = 0; i < out_length / 8; i++) {
    store_big_endian(out + 8 * i, (uint32_t)(state[i] >> 32));
    store_big_endian(out + 8 * i + 4, (uint32_t)state[i]);
  }
  ntru_wipe(state, sizeof state);
  ntru_wipe(block, sizeof block);
}
