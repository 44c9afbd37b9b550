/*
 * AES-256 (FIPS 197) without tables, since LPRime's key is secret.
 *
 * Two blocks are bit-sliced: plane k holds bit k of all 32 bytes, and the byte in a given row and
 * column of a block is at bit 8 row + 2 column + block.
 */
#include "kernels.h"
#include "support/bytes.h"

#define ROUNDS 14

typedef uint32_t planes[8];

typedef struct {
  planes round_keys[ROUNDS + 1], state, powers[3];
  uint32_t product[15];
  uint8_t schedule[16 * (ROUNDS + 1)], bytes[32];
} context;

static unsigned position(unsigned byte) { return 8 * (byte % 4) + 2 * (byte / 4 % 4) + byte / 16; }

static void slice(planes out, const uint8_t bytes[32]) {
  for (unsigned k = 0; k < 8; k++) {
    out[k] = 0;
    for (unsigned i = 0; i < 32; i++) out[k] |= (uint32_t)(bytes[i] >> k & 1) << position(i);
  }
}

static void unslice(uint8_t bytes[32], const planes in) {
  for (unsigned i = 0; i < 32; i++) {
    bytes[i] = 0;
    for (unsigned k = 0; k < 8; k++) bytes[i] |= (uint8_t)((in[k] >> position(i) & 1) << k);
  }
}

/* Reduces modulo x^8 + x^4 + x^3 + x + 1. */
static void reduce(planes out, uint32_t product[15]) {
  for (int k = 6; k >= 0; k--) {
    uint32_t top = product[k + 8];
    product[k + 4] ^= top, product[k + 3] ^= top, product[k + 1] ^= top, product[k] ^= top;
  }
  for (int k = 0; k < 8; k++) out[k] = product[k];
}

static void multiply(planes out, const planes a, const planes b, uint32_t *restrict product) {
  for (int k = 0; k < 15; k++) product[k] = 0;
  for (int i = 0; i < 8; i++)
    for (int j = 0; j < 8; j++) product[i + j] ^= a[i] & b[j];
  reduce(out, product);
}

static void square(planes out, const planes a, uint32_t *restrict product) {
  for (int k = 0; k < 15; k++) product[k] = k % 2 ? 0 : a[k / 2];
  reduce(out, product);
}

/* The S-box: x^254, which is the inverse, then an affine map. */
static void substitute(context *c) {
  uint32_t *x = c->state, *x2 = c->powers[0], *x12 = c->powers[1], *y = c->powers[2];
  square(x2, x, c->product);
  multiply(y, x2, x, c->product);
  square(x12, y, c->product);
  square(x12, x12, c->product);
  multiply(y, y, x12, c->product);
  for (int i = 0; i < 4; i++) square(y, y, c->product); /* from x^15 to x^240 */
  multiply(y, y, x12, c->product);
  multiply(y, y, x2, c->product);
  for (unsigned k = 0; k < 8; k++)
    x[k] = y[k] ^ y[(k + 4) % 8] ^ y[(k + 5) % 8] ^ y[(k + 6) % 8] ^ y[(k + 7) % 8] ^
           (0 - (UINT32_C(0x63) >> k & 1));
}

static void shift_rows(planes state) {
  for (int k = 0; k < 8; k++) {
    uint32_t x = state[k];
    state[k] = (x & 0xFF) | (x & 0xFC00) >> 2 | (x & 0x0300) << 6 | (x & 0xF00000) >> 4 |
               (x & 0x0F0000) << 4 | (x & 0xC0000000) >> 6 | (x & 0x3F000000) << 2;
  }
}

static uint32_t rows_up(uint32_t plane, int rows) {
  return plane >> 8 * rows | plane << (32 - 8 * rows);
}

/* Row i becomes 2 (a_i + a_(i+1)) + a_(i+1) + (a_(i+2) + a_(i+3)). */
static void mix_columns(planes state) {
  uint32_t overflow = state[7] ^ rows_up(state[7], 1), lower_sum = 0;
  for (unsigned k = 0; k < 8; k++) {
    uint32_t next = rows_up(state[k], 1), sum = state[k] ^ next;
    state[k] = lower_sum ^ (0x1B >> k & 1 ? overflow : 0) ^ next ^ rows_up(sum, 2);
    lower_sum = sum;
  }
}

static void expand_key(context *c, const uint8_t key[32]) {
  uint8_t *schedule = c->schedule;
  ntru_copy(schedule, key, 32);
  ntru_zero(c->bytes, 32);
  for (unsigned at = 32; at < sizeof c->schedule; at += 16) {
    unsigned rotation = at % 32 == 0;
    for (unsigned i = 0; i < 4; i++) c->bytes[i] = schedule[at - 4 + (i + rotation) % 4];
    slice(c->state, c->bytes);
    substitute(c);
    unslice(c->bytes, c->state);
    c->bytes[0] ^= (uint8_t)(rotation << (at / 32 - 1));
    for (unsigned i = 0; i < 16; i++)
      schedule[at + i] = schedule[at + i - 32] ^ (i < 4 ? c->bytes[i] : schedule[at + i - 4]);
  }
  for (unsigned round = 0; round <= ROUNDS; round++) {
    for (unsigned i = 0; i < 32; i++) c->bytes[i] = schedule[16 * round + i % 16];
    slice(c->round_keys[round], c->bytes);
  }
}

size_t ntru_aes256_ctr_scratch(void) { return sizeof(context); }

void ntru_aes256_ctr(uint8_t *out, size_t length, const uint8_t key[32], void *scratch) {
  context *c = scratch;
  expand_key(c, key);
  for (size_t done = 0; done < length; done += 32) {
    ntru_zero(c->bytes, 32);
    c->bytes[14] = c->bytes[30] = (uint8_t)(done >> 12);
    c->bytes[15] = (uint8_t)(done >> 4);
    c->bytes[31] = c->bytes[15] | 1;
    slice(c->state, c->bytes);
    for (int round = 0; round <= ROUNDS; round++) {
      if (round > 0) substitute(c), shift_rows(c->state);
      if (round > 0 && round < ROUNDS) mix_columns(c->state);
      for (int k = 0; k < 8; k++) c->state[k] ^= c->round_keys[round][k];
    }
    unslice(c->bytes, c->state);
    ntru_copy(out + done, c->bytes, length - done < 32 ? length - done : 32);
  }
}
