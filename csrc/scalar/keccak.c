/*
 * Keccak-f[1600], shaped for WebAssembly engines: the lanes are locals, which the engine keeps in
 * registers as far as it can, and six of them are stored complemented. That removes most of chi's
 * NOTs, which V8 does not fuse with the ANDs. Lane (x, y) is at index x + 5y.
 */
#include "hash/constants.h"
#include "kernels.h"
#include "scalar/unroll.h"
#include "support/bytes.h"

#define COMPLEMENTED (1 << 1 | 1 << 2 | 1 << 8 | 1 << 12 | 1 << 17 | 1 << 20)

/* A lane's value is `stored ^ flip`. Once the loops are unrolled, every flip is a constant. */
typedef struct {
  uint64_t stored, flip;
} lane;

INLINE uint64_t flip_of(int index) { return 0 - (uint64_t)(COMPLEMENTED >> index & 1); }

INLINE uint64_t rotate(uint64_t x, unsigned bits) { return x << bits | x >> (-bits & 63); }

/* (a ^ (~b & c)) ^ flip, by whichever of AND and OR needs fewer NOTs. */
INLINE uint64_t chi(lane a, lane b, lane c, uint64_t flip) {
  flip ^= a.flip;
  if (b.flip == c.flip ? flip : c.flip) {
    return (a.stored ^ ~flip) ^ ((b.stored ^ b.flip) | (c.stored ^ ~c.flip));
  }
  return (a.stored ^ flip) ^ ((b.stored ^ ~b.flip) & (c.stored ^ c.flip));
}

INLINE void keccak_round(uint64_t lanes[25], uint64_t constant) {
  static const uint8_t rho[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                  25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};
  lane parity[5] = {0};
  uint64_t next[25];
  EACH(i, 25) parity[i % 5].stored ^= lanes[i], parity[i % 5].flip ^= flip_of(i);
  EACH(y, 5) {
    lane row[5];
    EACH(x, 5) {
      int column = (x + 3 * y) % 5, from = column + 5 * x; /* pi */
      lane left = parity[(column + 4) % 5], right = parity[(column + 1) % 5];
      row[x].stored = rotate(lanes[from] ^ (left.stored ^ rotate(right.stored, 1)), rho[from]);
      row[x].flip = flip_of(from) ^ left.flip ^ right.flip;
    }
    EACH(x, 5)
    next[x + 5 * y] = chi(row[x], row[(x + 1) % 5], row[(x + 2) % 5], flip_of(x + 5 * y));
  }
  next[0] ^= constant;
  EACH(i, 25) lanes[i] = next[i];
}

void ntru_keccak_absorb(uint64_t state[25], const uint8_t *blocks, size_t count) {
  uint64_t lanes[25];
  EACH(i, 25) lanes[i] = state[i] ^ flip_of(i);
  for (; count > 0; count--, blocks += 136) {
    EACH(i, 17) lanes[i] ^= ntru_load64(blocks + 8 * i);
    for (int round = 0; round < 24; round++) keccak_round(lanes, ntru_keccak_rounds[round]);
  }
  EACH(i, 25) state[i] = lanes[i] ^ flip_of(i);
}
