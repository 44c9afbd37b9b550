/* Products modulo x^n - 1 and 2^k, as Hankel products with h_m = b_((m+1) mod n). */
#include "kernels.h"
#include "vector/hankel.h"

/* Each three-way split uses up one of the bits that q leaves spare. */
static hankel_plan plan_of(const ntru_ring *ring) {
  return hankel_plan_for(ring->n, 16u - ring->q_bits);
}

size_t ntru_mul_cyclic_scratch(const ntru_ring *ring) {
  hankel_plan plan = plan_of(ring);
  return NTRU_ALIGNMENT + 8 * hankel_room(plan.size) + hankel_scratch(plan);
}

void ntru_mul_cyclic(int16_t *out, const int16_t *a, const int16_t *b, const ntru_ring *ring,
                     void *scratch) {
  hankel_plan plan = plan_of(ring);
  size_t n = ring->n, room = hankel_room(plan.size);
  int16_t *v = (int16_t *)scratch + NTRU_ALIGNMENT / 2, *h = v + room, *scaled = h + 2 * room;

  for (size_t i = 0; i < n; i += VEC_LANES16) vec_store(h - 1 + i, vec_load(b + i));
  for (size_t i = 0; i < n; i += VEC_LANES16) vec_store(h - 1 + n + i, vec_load(b + i));
  for (size_t i = 2 * n - 1; i < 2 * plan.size; i += VEC_LANES16) vec_store(h + i, vec_zero());
  hankel_reverse(v, a, n, plan.size);
  ntru_hankel_wrapping(scaled, h, v, &plan, scaled + room);

  vec mask = vec_splat16(ring->q - 1);
  for (size_t i = 0; i < n; i += VEC_LANES16)
    vec_store(out + i, vec_and(vec_shr16(vec_load(scaled + i), (int)plan.thirds), mask));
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
