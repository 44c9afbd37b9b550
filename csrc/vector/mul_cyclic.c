/*
 * Products modulo x^n - 1 and 2^k, as Hankel products with h_m = b_(m mod n) and v_j = a_(-j mod
 * n).
 *
 * A two-way and a three-way split give 15 products. These are transposed into lanes, where they
 * split three ways once more. Everything wraps modulo 2^16, so nothing overflows; each three-way
 * split doubles the result, which leaves 14 bits.
 */
#include "kernels.h"
#include "vector/hankel_lanes.h"
#include "vector/hankel_steps.h"
#include "vector/transpose.h"

/*
 * The products are rows 0 to 14 of a table, each holding h and then v. The table is cut into square
 * tiles of whole vectors, and lies where the lanes will work, one work area for each vector of
 * rows.
 */
#define AREAS (16 / VEC_LANES16)

static hankel_lanes_plan plan_of(const ntru_ring *ring) {
  return hankel_lanes_plan_for(hankel_third(ring->n + 5u) >> 1);
}

/* Vector i of this is the row's columns i to i + VEC_LANES16 - 1, if those are in one tile. */
static inline vec *row_at(vec *table, size_t row, size_t part) {
  return table + row / VEC_LANES16 * HANKEL_LANES_END * part + row % VEC_LANES16;
}

/* The output may begin a tile earlier in the same memory. */
__attribute__((noinline)) static void transpose_tiles(vec *columns, const vec *tiles,
                                                      size_t count) {
  VEC_LOOP for (const vec *end = columns + count; columns < end; tiles += VEC_LANES16)
      VEC_UNROLL for (size_t block = 0; block < VEC_BYTES; block += 16, columns += 8) {
    vec x[8];
    VEC_UNROLL for (size_t k = 0; k < 8; k++) x[k] =
        vec_load_strided((const uint8_t *)(tiles + k) + block, 8 * VEC_BYTES);
    vec_transpose16(x);
    VEC_UNROLL for (size_t k = 0; k < 8; k++) columns[k] = x[k];
  }
}

/* Five rows of the table. */
__attribute__((noinline)) static void split3(vec *table, size_t first, const int16_t *h,
                                             const int16_t *v, size_t part) {
  size_t size = 3 * part;
  vec whole[5], at[5], *rows[5];
  VEC_UNROLL for (size_t k = 0; k < 5; k++) rows[k] =
      AREAS == 1 ? table + first + k : row_at(table, first + k, part);
  VEC_LOOP for (size_t i = 0; i < 2 * size; i += VEC_LANES16) {
    VEC_UNROLL for (size_t k = 0; k < 5; k++) whole[k] = vec_keep(vec_load(h + i + k * size));
    hankel_split3_h(at, whole);
    VEC_UNROLL for (size_t k = 0; k < 5; k++) rows[k][i] = at[k];
  }
  VEC_LOOP for (size_t i = 0; i < size; i += VEC_LANES16) {
    hankel_split3_v_wrapping(at, vec_load(v + i), vec_load(v + i + size),
                             vec_load(v + i + 2 * size));
    VEC_UNROLL for (size_t k = 0; k < 5; k++) rows[k][2 * size + i] = at[k];
  }
}

/* Joins both splits for one tile's columns. */
VEC_INLINE void join(int16_t *out, vec *tiles, size_t part) {
  size_t size = 3 * part;
  vec shared[5], low[5], high[5];
  VEC_UNROLL for (size_t k = 0; k < 5; k++) {
    shared[k] = *row_at(tiles, k, part);
    low[k] = vec_add16(shared[k], *row_at(tiles, 5 + k, part));
  }
  hankel_join3_wrapping(out, size, low);
  VEC_UNROLL for (size_t k = 0; k < 5; k++) high[k] =
      vec_sub16(shared[k], *row_at(tiles, 10 + k, part));
  hankel_join3_wrapping(out + 3 * size, size, high);
}

/* The lanes' spare room holds h and v before they start, and the result after they end. */
size_t ntru_mul_cyclic_scratch(const ntru_ring *ring) {
  hankel_lanes_plan plan = plan_of(ring);
  size_t whole = 2 * (7 * 9 * plan.part + 6 * VEC_LANES16);
  return VEC_BYTES * AREAS * HANKEL_LANES_END * plan.part +
         ntru_padded(ntru_larger(whole, VEC_BYTES * hankel_lanes_spare_vectors(plan)));
}

void ntru_mul_cyclic(int16_t *out, const int16_t *a, const int16_t *b, const ntru_ring *ring,
                     void *scratch) {
  hankel_lanes_plan plan = plan_of(ring);
  size_t n = ring->n, part = plan.part, size = 3 * part, half = 3 * size;
  vec *areas = scratch, *spare = areas + AREAS * HANKEL_LANES_END * part;
  vec *table = areas + HANKEL_LANES_H * part + VEC_LANES16;
  int16_t *h = (int16_t *)spare, *v = h + 4 * half + 2 * VEC_LANES16,
          *sum = v + 2 * half + 2 * VEC_LANES16;

  hankel_copy(h, b, n);
  hankel_copy(h + n, b, n);
  hankel_clear(h, 2 * n, 4 * half);
  hankel_reverse(v + 1, a, n, 2 * half);
  v[0] = a[0], v[n] = 0;

  /* Two ways, as in hankel_lanes.c. The differences replace h. */
  VEC_LOOP for (size_t i = 0; i < half; i += VEC_LANES16)
      vec_store(sum + i, vec_add16(vec_load(v + i), vec_load(v + half + i)));
  split3(table, 0, h + half, sum, part);
  for (size_t i = 0; i < 3 * half; i += VEC_LANES16)
    vec_store(h + i, vec_sub16(vec_load(h + i), vec_load(h + half + i)));
  split3(table, 5, h, v, part);
  split3(table, 10, h + half, v + half, part);

  VEC_LOOP for (vec *work = areas; work != spare; work += HANKEL_LANES_END * part) {
    transpose_tiles(work + HANKEL_LANES_H * part, work + HANKEL_LANES_H * part + VEC_LANES16,
                    3 * size);
    ntru_hankel_lanes(work, plan, spare);
    transpose_tiles(work, work + HANKEL_LANES_V * part, size);
  }

  for (ptrdiff_t i = hankel_last(size, VEC_LANES16); i >= 0; i -= VEC_LANES16)
    join(h + i, areas + i, part);
  vec mask = vec_splat16(ring->q - 1);
  for (size_t i = 0; i < n; i += VEC_LANES16)
    vec_store(out + i, vec_and(vec_shr16(vec_load(h + i), 2), mask));
}

size_t ntru_mul_cyclic_small_scratch(const ntru_ring *ring) {
  return ntru_mul_cyclic_scratch(ring);
}

void ntru_mul_cyclic_small(int16_t *out, const int16_t *a, const int8_t *b, const ntru_ring *ring,
                           void *scratch) {
  /* ntru_mul_cyclic has read all of b before it writes. */
  for (size_t i = 0, n = ring->n; i < n; i += VEC_LANES16)
    vec_store(out + i, vec_load_widen8(b + i));
  ntru_mul_cyclic(out, a, out, ring, scratch);
}
