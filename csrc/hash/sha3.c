/* The sponges of FIPS 202 that have a capacity of 512 bits. */
#include "hash/sha3.h"

#include "kernels.h"
#include "support/bytes.h"

#define RATE 136

typedef struct {
  uint64_t lanes[25];
  uint8_t block[RATE];
} sponge;

/* The block already holds `filled` bytes. `suffix` is the domain's bits and one of padding. */
static void absorb_to_end(sponge *s, size_t filled, const uint8_t *in, size_t length,
                          uint8_t suffix) {
  if (filled && length >= RATE - filled) {
    ntru_copy(s->block + filled, in, RATE - filled);
    ntru_keccak_absorb(s->lanes, s->block, 1);
    in += RATE - filled;
    length -= RATE - filled;
    filled = 0;
  }
  size_t blocks = (size_t)((uint64_t)length * 0xF0F0F0F1 >> 39); /* length / RATE */
  if (blocks) ntru_keccak_absorb(s->lanes, in, blocks);
  length -= blocks * RATE;
  ntru_copy(s->block + filled, in + blocks * RATE, length);
  filled += length;
  ntru_zero(s->block + filled, RATE - filled);
  s->block[filled] = suffix;
  s->block[RATE - 1] |= 0x80;
  ntru_keccak_absorb(s->lanes, s->block, 1);
}

static void read_lanes(uint8_t *out, const sponge *s, size_t length) {
  for (size_t i = 0; i < length; i++) out[i] = (uint8_t)(s->lanes[i >> 3] >> 8 * (i & 7));
}

void ntru_sha3_256(uint8_t out[32], const uint8_t *head, size_t head_length, const uint8_t *tail,
                   size_t tail_length) {
  sponge s;
  ntru_zero(s.lanes, sizeof s.lanes);
  if (head_length) ntru_copy(s.block, head, head_length);
  absorb_to_end(&s, head_length, tail, tail_length, 0x06);
  read_lanes(out, &s, 32);
  ntru_wipe(&s, sizeof s);
}

void ntru_shake256(uint8_t *out, size_t out_length, const uint8_t *in, size_t length) {
  sponge s;
  ntru_zero(s.lanes, sizeof s.lanes);
  absorb_to_end(&s, 0, in, length, 0x1F);
  ntru_zero(s.block, RATE);
  for (; out_length > RATE; out += RATE, out_length -= RATE) {
    read_lanes(out, &s, RATE);
    ntru_keccak_absorb(s.lanes, s.block, 1);
  }
  read_lanes(out, &s, out_length);
  ntru_wipe(&s, sizeof s);
}
