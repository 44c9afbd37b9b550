/*
 * Hankel products with 32-bit sums: exact, or modulo a prime q below 2^13.
 *
 * Bounds modulo q
 *   Operands are squeezed to B = 4416 after a three-way split, so the next gives at most 7 B <
 * 2^15. A plan with such splits has no two-way split above 64 rows, so a sum that is not split
 * three ways is at most 64 B^2 < 2^31. A small h is never squeezed and stays below 2 * 6^3 = 432.
 * Then v needs no last squeeze either: 48 * 432 * 7 B < 2^30. Folding takes any sum to at most 2^15
 * q < 2^28, and a join adds seven of those.
 */
#include "support/reduce.h"
#include "vector/hankel_steps.h"

typedef struct {
  vec multiple;  /* Q = 2^k q, between 2^12 and 2^13 */
  vec estimator; /* its reciprocal, scaled for squeeze */
  vec rounder;
  vec half, sixth, one; /* factors for fold */
  int small_h;
} modulus;

/* x modulo Q, to at most Q/2 + 320, for |x| <= 7 (Q/2 + 320). */
VEC_INLINE vec squeeze(vec x, vec multiple, vec estimator, vec rounder) {
#if VEC_LANES16 == 16
  vec quotient = vec_mul_q15(vec_mul_q15(x, estimator), rounder);
#else
  /* Engines spend five instructions on one Q15 product. */
  vec quotient = vec_sar16(vec_add16(vec_mul16(vec_sar16(x, 7), estimator), rounder), 12);
#endif
  return vec_sub16(x, vec_mul16(quotient, multiple));
}

/* c and 2^16 c, centred, in the halves of every 32-bit lane. */
static vec factor(int32_t c, const ntru_ring *ring) {
  int16_t low = ntru_centre(c, ring), high = ntru_centre(low * 65536, ring);
  return vec_splat32(high * 65536 + (uint16_t)low);
}

/* A biased sum times a factor, modulo q and without the bias. */
VEC_INLINE vec fold(vec sum, vec by) {
  return vec_dot16(vec_xor(sum, vec_splat32(HANKEL_BIAS)), by);
}

static modulus modulus_of(const ntru_ring *ring, int small_h) {
  int shift = 13 - ring->q_bits;
  uint32_t reciprocal = ring->q_reciprocal >> shift;
#if VEC_LANES16 == 16
  int estimator = (int)(reciprocal >> 6), rounder = 16;
#else
  int estimator = (int)((reciprocal + 4096) >> 13), rounder = 2048 + (estimator >> 1);
#endif
  int half = -(ring->q >> 1);
  return (modulus){vec_splat16(ring->q << shift),
                   vec_splat16(estimator),
                   vec_splat16(rounder),
                   factor(half, ring),
                   factor(-(int32_t)hankel_third(ring->q >> 1), ring),
                   factor(1, ring),
                   small_h};
}

VEC_INLINE void leaves(size_t vectors, int32_t *sums, const int16_t *h, const int16_t *v,
                       size_t size, size_t count) {
  size_t room = hankel_room(size);
  for (; count; count--, sums += room, h += 2 * room, v += room)
    for (size_t row = 0; row < size; row += vectors * VEC_LANES16) {
      vec even[HANKEL_LEAF_VECTORS], odd[HANKEL_LEAF_VECTORS], bias = vec_splat32(HANKEL_BIAS);
      hankel_leaf(even, odd, vectors, h + row, v, size);
      VEC_UNROLL for (size_t r = 0; r < vectors; r++) {
        vec_store(sums + row / 2 + r * VEC_LANES32, vec_add32(even[r], bias));
        vec_store(sums + (room + row) / 2 + r * VEC_LANES32, vec_add32(odd[r], bias));
      }
    }
}

static void split3(hankel_parts parts, const int16_t *h, const int16_t *v, const hankel_plan *plan,
                   const modulus *q) {
  size_t part = plan->size, room = hankel_room(part);
  vec at[5], multiple = q->multiple, estimator = q->estimator, rounder = q->rounder;
  int squeeze_h = !q->small_h, squeeze_v = squeeze_h || plan->thirds || plan->halves;
  for (size_t i = 0; i < 2 * part; i += VEC_LANES16) {
    hankel_split3_h(at, h + i, part);
    if (squeeze_h) {
      VEC_UNROLL for (size_t k = 0; k < 5; k++) at[k] =
          squeeze(at[k], multiple, estimator, rounder);
    }
    hankel_store5(parts.h + i, 2 * room, at);
  }
  for (size_t i = 0; i < part; i += VEC_LANES16) {
    hankel_split3_v(at, v + i, part);
    if (squeeze_v) {
      VEC_UNROLL for (size_t k = 1; k < 4; k++) at[k] =
          squeeze(at[k], multiple, estimator, rounder);
    }
    hankel_store5(parts.v + i, room, at);
  }
}

/* One plane of the transpose of evaluation. Folding makes the divisions that the split left out. */
VEC_INLINE void join3(int32_t *sums, const int32_t *products, size_t part, const modulus *q) {
  size_t room = hankel_room(part);
  vec factors[5] = {q->half, q->half, q->sixth, q->sixth, q->one};
  for (ptrdiff_t i = hankel_last(part / 2, VEC_LANES32); i >= 0; i -= VEC_LANES32) {
    vec at[5];
    VEC_UNROLL for (size_t k = 0; k < 5; k++) at[k] =
        fold(vec_load(products + i + k * room), factors[k]);
    at[1] = vec_add32(at[1], vec_splat32(HANKEL_BIAS));
    vec sum = vec_add32(at[1], at[2]), twice = vec_add32(at[3], at[3]);
    vec_store(sums + i, vec_add32(sum, vec_add32(at[0], at[3])));
    vec_store(sums + i + part / 2, vec_add32(vec_sub32(at[1], at[2]), twice));
    vec_store(sums + i + part, vec_add32(vec_add32(sum, at[4]), vec_add32(twice, twice)));
  }
}

VEC_INLINE void join2(int32_t *sums, const int32_t *products, size_t part) {
  size_t room = hankel_room(part);
  for (ptrdiff_t i = hankel_last(part / 2, VEC_LANES32); i >= 0; i -= VEC_LANES32) {
    vec shared = vec_sub32(vec_load(products + i), vec_splat32(HANKEL_BIAS));
    vec_store(sums + i, vec_add32(shared, vec_load(products + i + room)));
    vec_store(sums + i + part / 2, vec_add32(shared, vec_load(products + i + 2 * room)));
  }
}

static void multiply(int32_t *sums, const int16_t *h, const int16_t *v, size_t count,
                     const hankel_plan *plan, const modulus *q, void *scratch) {
  if (!plan->thirds && !plan->halves) {
    HANKEL_CHOOSE_LEAF(plan->size, leaves, sums, h, v, plan->size, count);
    return;
  }
  hankel_plan part = hankel_part(*plan);
  size_t room = hankel_room(plan->size), part_room = hankel_room(part.size);
  hankel_parts parts = hankel_take_parts(scratch, part_room);
  int32_t *products = parts.out;
  for (; count; count--, sums += room, h += 2 * room, v += room)
    if (plan->thirds) {
      split3(parts, h, v, &part, q);
      multiply(products, parts.h, parts.v, 5, &part, q, parts.scratch);
      for (size_t plane = 0; plane < 2; plane++)
        join3(sums + plane * room / 2, products + plane * part_room / 2, part.size, q);
    } else {
      hankel_split2(parts, h, v, part.size);
      multiply(products, parts.h, parts.v, 3, &part, q, parts.scratch);
      for (size_t plane = 0; plane < 2; plane++)
        join2(sums + plane * room / 2, products + plane * part_room / 2, part.size);
    }
}

void ntru_hankel_exact(int32_t *sums, const int16_t *h, const int16_t *v, const hankel_plan *plan,
                       void *scratch) {
  multiply(sums, h, v, 1, plan, NULL, scratch);
}

/*
 * Plantard's reduction: -x / 2^32 modulo q, centred, in the high half of each lane, for |x| <=
 * 2^28. With m = x/q modulo 2^32 that is (m q - x) / 2^32, and dropping x and the low half of m
 * moves it by less than 1/4.
 */
VEC_INLINE vec centre(vec x, vec q_inverse, vec q_high) {
  return vec_add32(vec_dot16(vec_mul32(x, q_inverse), q_high), vec_splat32(0x8000));
}

size_t ntru_hankel_prime_scratch(hankel_plan plan) {
  return 4 * hankel_room(plan.size) + hankel_scratch(plan);
}

void ntru_hankel_prime(int16_t *out, int16_t *h, const int16_t *v, int small_h,
                       const hankel_plan *plan, const ntru_ring *ring, void *scratch) {
  size_t size = plan->size, room = hankel_room(size);
  int32_t *sums = scratch;
  modulus q = modulus_of(ring, small_h);
  if (!small_h)
    for (size_t i = 0; i < 2 * size; i += VEC_LANES16)
      vec_store(h + i, squeeze(vec_load(h + i), q.multiple, q.estimator, q.rounder));
  multiply(sums, h, v, 1, plan, &q, sums + room);

  vec undo = factor(-(int32_t)(0u - ring->q * ring->q_reciprocal), ring); /* -2^32 */
  vec q_inverse = vec_splat32((int32_t)ring->q_inverse), q_high = vec_splat32(ring->q << 16);
  for (size_t i = 0; i < size; i += VEC_LANES16) {
    vec even = centre(fold(vec_load(sums + i / 2), undo), q_inverse, q_high);
    vec odd = centre(fold(vec_load(sums + (room + i) / 2), undo), q_inverse, q_high);
    vec_store(out + i, vec_blend16(vec_shr32(even, 16), odd));
  }
}
