/* The steps that Hankel products share, whatever their modulus. */
#ifndef NTRU_VECTOR_HANKEL_STEPS_H
#define NTRU_VECTOR_HANKEL_STEPS_H

#include "vector/hankel.h"

/* The operands of the products into which one splits, hankel_room entries apart (h: twice that). */
typedef struct {
  int16_t *h, *v;
  void *out, *scratch;
} hankel_parts;

static inline hankel_parts hankel_take_parts(void *scratch, size_t room) {
  int16_t *h = scratch;
  return (hankel_parts){h, h + 10 * room, h + 15 * room, h + 25 * room};
}

/*
 * Three ways, at the points 0, 1, -1, 2 and infinity. h goes through the transpose of
 * interpolation, without its divisions: the five products come out 2, 2, 6, 6 and 1 times too
 * large. h grows at most 6 times, and v 7 times.
 */
VEC_INLINE void hankel_split3_h(vec at[5], const int16_t *h, size_t part) {
  vec h0 = vec_load(h), h1 = vec_load(h + part), h2 = vec_load(h + 2 * part);
  vec h3 = vec_load(h + 3 * part), h4 = vec_load(h + 4 * part);
  vec odd = vec_sub16(h3, h1), even = vec_sub16(h0, h2), step = vec_sub16(h2, h1);
  vec shared = vec_sub16(h2, odd);
  at[0] = vec_add16(vec_add16(even, odd), even);
  at[1] = vec_add16(shared, h1);
  at[2] = vec_add16(vec_sub16(shared, h1), vec_add16(step, step));
  at[3] = odd;
  at[4] = vec_sub16(vec_sub16(h4, h2), vec_add16(odd, odd));
}

VEC_INLINE void hankel_split3_v(vec at[5], const int16_t *v, size_t part) {
  vec v0 = vec_load(v), v1 = vec_load(v + part), v2 = vec_load(v + 2 * part);
  vec even = vec_add16(v0, v2);
  at[0] = v0;
  at[1] = vec_add16(even, v1);
  at[2] = vec_sub16(even, v1);
  vec half = vec_add16(at[1], v2);
  at[3] = vec_sub16(vec_add16(half, half), v0);
  at[4] = v2;
}

VEC_INLINE void hankel_store5(int16_t *to, size_t stride, const vec at[5]) {
  VEC_UNROLL for (size_t k = 0; k < 5; k++) vec_store(to + k * stride, at[k]);
}

/* Two ways: the halves of the result are h1 (v0 + v1), plus (h0 - h1) v0 or (h2 - h1) v1. */
static inline void hankel_split2(hankel_parts parts, const int16_t *h, const int16_t *v,
                                 size_t part) {
  size_t room = hankel_room(part);
  for (size_t i = 0; i < 2 * part; i += VEC_LANES16) {
    vec h1 = vec_load(h + part + i);
    vec_store(parts.h + i, h1);
    vec_store(parts.h + 2 * room + i, vec_sub16(vec_load(h + i), h1));
    vec_store(parts.h + 4 * room + i, vec_sub16(vec_load(h + 2 * part + i), h1));
  }
  for (size_t i = 0; i < part; i += VEC_LANES16) {
    vec v0 = vec_load(v + i), v1 = vec_load(v + part + i);
    vec_store(parts.v + i, vec_add16(v0, v1));
    vec_store(parts.v + room + i, v0);
    vec_store(parts.v + 2 * room + i, v1);
  }
}

/*
 * Where a loop that joins parts begins. It runs downwards, so that what its last vector spills into
 * the next part is overwritten.
 */
static inline ptrdiff_t hankel_last(size_t count, size_t lanes) {
  return (ptrdiff_t)((count - 1) & ~(lanes - 1));
}

#define HANKEL_LEAF_VECTORS 5

/*
 * `vectors` vectors of rows of a leaf, modulo 2^32. A vector of h at column j meets (v_j, v_(j+1))
 * for the even rows and (v_(j-1), v_j) for the odd ones: one load serves two dot products, and
 * nothing is shuffled.
 */
VEC_INLINE void hankel_leaf(vec even[], vec odd[], size_t vectors, const int16_t *h,
                            const int16_t *v, size_t size) {
  vec for_even = vec_load_splat32(v), for_odd = vec_shl32(for_even, 16);
  vec last = vec_shr32(vec_load_splat32(v + size - 2), 16);
  VEC_UNROLL for (size_t r = 0; r < vectors; r++) {
    vec rows = vec_load(h + r * VEC_LANES16);
    even[r] = vec_dot16(rows, for_even);
    odd[r] =
        vec_add32(vec_dot16(rows, for_odd), vec_dot16(vec_load(h + size + r * VEC_LANES16), last));
  }
  const int16_t *end = v + size - 1;
  for (v++, h += 2; v != end; v += 2, h += 2) {
    for_odd = vec_load_splat32(v);
    for_even = vec_load_splat32(v + 1);
    VEC_UNROLL for (size_t r = 0; r < vectors; r++) {
      vec rows = vec_load(h + r * VEC_LANES16);
      even[r] = vec_add32(even[r], vec_dot16(rows, for_even));
      odd[r] = vec_add32(odd[r], vec_dot16(rows, for_odd));
    }
  }
}

/* Calls leaves(vectors, ...) with a constant that divides the leaf's rows with little waste. */
#if VEC_LANES16 == 16
#define HANKEL_CHOOSE_LEAF(size, leaves, ...)                                                      \
  ((size) <= 32 ? leaves(2, __VA_ARGS__) : leaves(3, __VA_ARGS__))
#else
#define HANKEL_CHOOSE_LEAF(size, leaves, ...)                                                      \
  ((size) <= 24 || (size) > 40 ? leaves(3, __VA_ARGS__)                                            \
   : (size) <= 32              ? leaves(4, __VA_ARGS__)                                            \
                               : leaves(5, __VA_ARGS__))
#endif

#endif
