/* Steps that the samplers and the encodings share. */
#ifndef NTRU_VECTOR_FIELDS_H
#define NTRU_VECTOR_FIELDS_H

#include "vector/stream.h"

static inline vec low_nibbles(vec a) { return vec_and(a, vec_splat8(15)); }

/* Unsigned bytes modulo 3, ternary. 16 is 1 modulo 3, so the nibbles may be added. */
static inline vec bytes_mod3(vec a) {
  vec residues = VEC_TABLE(0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0);
  vec sum = vec_add8(vec_lookup8(residues, low_nibbles(a)),
                     vec_lookup8(residues, low_nibbles(vec_shr16(a, 4))));
  return vec_lookup8(VEC_TABLE(0, 1, -1, 0, 1), sum);
}

/* All ones in the upper 64 bits of each block. */
static inline vec upper_halves(void) { return vec_zip_low64(vec_zero(), vec_splat8(-1)); }

/*
 * Each block of a begins with four fields of 2 `bytes` bits, for bytes <= 15. Gives each field a
 * 32-bit lane. The third field starts in byte bytes/2, and halfway through it if `bytes` is odd.
 */
VEC_INLINE vec spread_quarters(vec a, int bytes) {
  vec order = VEC_TABLE(0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7);
  a = vec_lookup8(a, vec_add8(order, vec_and(upper_halves(), vec_splat8(bytes >> 1))));
  a = vec_select(upper_halves(), vec_shr64(a, 4 * (bytes & 1)), a);
  int64_t field = ((int64_t)1 << 2 * bytes) - 1;
  return vec_or(vec_and(a, vec_splat64(field)),
                vec_and(vec_shl64(a, 32 - 2 * bytes), vec_splat64(field << 32)));
}

#endif
