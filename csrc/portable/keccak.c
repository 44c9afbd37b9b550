/* Keccak-f[1600] (FIPS 202). Lane (x, y) is at index x + 5y. */
#include "hash/constants.h"
#include "kernels.h"
#include "support/bytes.h"

static uint64_t rotate(uint64_t lane, unsigned bits) { return lane << bits | lane >> (-bits & 63); }

/* Row y of the next state: rho and pi gather five rotated lanes, and chi mixes them. */
#define LANE(index, bits) rotate(in[index] ^ theta[(index) % 5], bits)
#define ROW(y, ...)                                                                                \
  do {                                                                                             \
    const uint64_t b[5] = {__VA_ARGS__};                                                           \
    out[5 * (y)] = b[0] ^ (~b[1] & b[2]);                                                          \
    out[5 * (y) + 1] = b[1] ^ (~b[2] & b[3]);                                                      \
    out[5 * (y) + 2] = b[2] ^ (~b[3] & b[4]);                                                      \
    out[5 * (y) + 3] = b[3] ^ (~b[4] & b[0]);                                                      \
    out[5 * (y) + 4] = b[4] ^ (~b[0] & b[1]);                                                      \
  } while (0)

static inline void keccak_round(uint64_t *restrict out, const uint64_t *restrict in,
                                uint64_t constant) {
  uint64_t parity[5];
  for (int x = 0; x < 5; x++) parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
  const uint64_t theta[5] = {parity[4] ^ rotate(parity[1], 1), parity[0] ^ rotate(parity[2], 1),
                             parity[1] ^ rotate(parity[3], 1), parity[2] ^ rotate(parity[4], 1),
                             parity[3] ^ rotate(parity[0], 1)};
  ROW(0, LANE(0, 0), LANE(6, 44), LANE(12, 43), LANE(18, 21), LANE(24, 14));
  ROW(1, LANE(3, 28), LANE(9, 20), LANE(10, 3), LANE(16, 45), LANE(22, 61));
  ROW(2, LANE(1, 1), LANE(7, 6), LANE(13, 25), LANE(19, 8), LANE(20, 18));
  ROW(3, LANE(4, 27), LANE(5, 36), LANE(11, 10), LANE(17, 15), LANE(23, 56));
  ROW(4, LANE(2, 62), LANE(8, 55), LANE(14, 39), LANE(15, 41), LANE(21, 2));
  out[0] ^= constant;
}

void ntru_keccak_absorb(uint64_t state[25], const uint8_t *blocks, size_t count) {
  uint64_t other[25];
  for (; count > 0; count--) {
    for (int i = 0; i < 17; i++, blocks += 8) state[i] ^= ntru_load64(blocks);
    for (int round = 0; round < 24; round += 2) {
      keccak_round(other, state, ntru_keccak_rounds[round]);
      keccak_round(state, other, ntru_keccak_rounds[round + 1]);
    }
  }
  ntru_wipe(other, sizeof other);
}
