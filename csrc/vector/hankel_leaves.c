/*
 * Schoolbook Hankel products by 16-bit dot products. A vector of h at column j meets (v_j, v_(j+1))
 * for the even rows and (v_(j-1), v_j) for the odd ones: one load serves twice, the sums stay in
 * registers, and nothing is shuffled.
 */
#include "vector/hankel_leaves.h"

#define MOST_VECTORS 5

/* The rows from `row` on, as many as `vectors` vectors hold. */
VEC_INLINE void multiply_rows(int16_t *job, size_t row, size_t vectors, size_t size) {
  const int16_t *h = job + row, *v = job + HANKEL_V * HANKEL_LEAF_ROOM;
  int16_t *out = job + HANKEL_OUT * HANKEL_LEAF_ROOM + row;
  vec even[MOST_VECTORS], odd[MOST_VECTORS];
  vec for_even = vec_load_splat32(v), for_odd = vec_shl32(for_even, 16);
  vec last = vec_shr32(vec_keep(vec_load_splat32(v + size - 2)), 16);
  VEC_UNROLL for (size_t r = 0; r < vectors; r++) {
    vec rows = vec_keep(vec_load(h + r * VEC_LANES16)),
        beyond = vec_load(h + size + r * VEC_LANES16);
    even[r] = vec_dot16(rows, for_even);
    odd[r] = vec_add32(vec_dot16(rows, for_odd), vec_dot16(beyond, last));
  }
  VEC_LOOP for (const int16_t *end = h + size - 2; h != end; h += 2, v += 2) {
    for_odd = vec_load_splat32(v + 1);
    for_even = vec_load_splat32(v + 2);
    VEC_UNROLL for (size_t r = 0; r < vectors; r++) {
      vec rows = vec_keep(vec_load(h + 2 + r * VEC_LANES16));
      even[r] = vec_add32(even[r], vec_dot16(rows, for_even));
      odd[r] = vec_add32(odd[r], vec_dot16(rows, for_odd));
    }
  }
  vec bias = vec_splat32(HANKEL_BIAS);
  VEC_UNROLL for (size_t r = 0; r < vectors; r++) {
    vec_store(out + r * VEC_LANES16, vec_add32(even[r], bias));
    vec_store(out + r * VEC_LANES16 + HANKEL_LEAF_ROOM, vec_add32(odd[r], bias));
  }
}

VEC_INLINE void multiply_jobs(int16_t *job, size_t count, size_t vectors, size_t passes,
                              size_t size) {
  VEC_LOOP for (; count; count--, job += HANKEL_END * HANKEL_LEAF_ROOM)
      VEC_UNROLL for (size_t pass = 0; pass < passes; pass++)
          multiply_rows(job, pass * vectors * VEC_LANES16, vectors, size);
}

void ntru_hankel_leaves(int16_t *jobs, size_t count, size_t size) {
  if (size <= 32)
    multiply_jobs(jobs, count, 32 / VEC_LANES16, 1, size);
  else if (size <= 40 && VEC_LANES16 == 8)
    multiply_jobs(jobs, count, 5, 1, size);
  else
    multiply_jobs(jobs, count, 3, 16 / VEC_LANES16, size);
}
