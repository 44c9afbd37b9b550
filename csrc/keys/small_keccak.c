/*
 * Keccak-f[1600] in the least code, for a module whose only use of it is to expand seeds. It works
 * out its constants as FIPS 202 defines them. Lane (x, y) is at index x + 5y.
 */
#include "kernels.h"

static uint64_t rotate(uint64_t lane, unsigned bits) {
  return lane << (bits & 63) | lane >> (-bits & 63);
}

void ntru_keccak_absorb(uint64_t state[25], const uint8_t *blocks, size_t count) {
  for (; count > 0; count--) {
    for (unsigned i = 0; i < 136; i++) state[i >> 3] ^= (uint64_t)*blocks++ << 8 * (i & 7);

    unsigned shift_register = 1;
    for (unsigned round = 0; round < 24; round++) {
      /* Five lanes twice over, so that an index can run past the end of a row. */
      uint64_t row[10];

      /* theta */
      for (unsigned x = 0; x < 5; x++) {
        const uint64_t *column = state + x;
        row[x] = row[x + 5] = column[0] ^ column[5] ^ column[10] ^ column[15] ^ column[20];
      }
      for (unsigned x = 0; x < 5; x++) {
        uint64_t effect = row[x + 4] ^ rotate(row[x + 1], 1);
        for (unsigned i = x; i < 25; i += 5) state[i] ^= effect;
      }

      /* rho and pi: (x, y) -> (y, 2x + 3y) takes lane 1 round all the others but lane 0. */
      static const uint8_t tour[24] = {10, 7,  11, 17, 18, 3, 5,  16, 8,  21, 24, 4,
                                       15, 23, 19, 13, 12, 2, 20, 14, 22, 9,  6,  1};
      uint64_t moving = state[1];
      for (unsigned t = 0, bits = 0; t < 24; t++) {
        uint64_t next = state[tour[t]];
        bits += t + 1;
        state[tour[t]] = rotate(moving, bits);
        moving = next;
      }

      /* chi */
      for (uint64_t *lanes = state; lanes < state + 25; lanes += 5) {
        for (unsigned x = 0; x < 5; x++) row[x] = row[x + 5] = lanes[x];
        for (unsigned x = 0; x < 5; x++) lanes[x] ^= ~row[x + 1] & row[x + 2];
      }

      /* iota: seven bits from the register of x^8 + x^6 + x^5 + x^4 + 1, at the places 2^j - 1. */
      for (unsigned place = 0; place < 64; place = 2 * place + 1) {
        state[0] ^= (uint64_t)(shift_register & 1) << place;
        shift_register = shift_register << 1 ^ (shift_register >> 7) * 0x171;
      }
    }
  }
}
