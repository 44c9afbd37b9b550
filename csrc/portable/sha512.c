/* SHA-512's compression function (FIPS 180-4). */
#include "hash/constants.h"
#include "kernels.h"
#include "support/bytes.h"

static uint64_t rotate(uint64_t word, unsigned bits) { return word >> bits | word << (64 - bits); }

/* Word t of the schedule, in a window of the last 16. */
static uint64_t extend(uint64_t w[16], unsigned t) {
  uint64_t x = w[(t + 1) % 16], y = w[(t + 14) % 16];
  return w[t % 16] += (rotate(x, 1) ^ rotate(x, 8) ^ x >> 7) + w[(t + 9) % 16] +
                      (rotate(y, 19) ^ rotate(y, 61) ^ y >> 6);
}

void ntru_sha512_compress(uint64_t state[8], const uint8_t *blocks, size_t count) {
  uint64_t w[16];
  for (; count > 0; count--) {
    uint64_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint64_t e = state[4], f = state[5], g = state[6], h = state[7];
    for (unsigned t = 0; t < 16; t++, blocks += 8) w[t] = __builtin_bswap64(ntru_load64(blocks));
    for (unsigned t = 0; t < 80; t++) {
      uint64_t t1 = h + (rotate(e, 14) ^ rotate(e, 18) ^ rotate(e, 41)) + (g ^ (e & (f ^ g))) +
                    ntru_sha512_rounds[t] + (t < 16 ? w[t] : extend(w, t));
      uint64_t t2 = (rotate(a, 28) ^ rotate(a, 34) ^ rotate(a, 39)) + (b ^ ((a ^ b) & (b ^ c)));
      h = g, g = f, f = e, e = d + t1;
      d = c, c = b, b = a, a = t1 + t2;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
  }
  ntru_wipe(w, sizeof w);
}
