/*
 * Hankel products, out_i = sum of h_(i+j) v_j over j < size, for i < size. A product in either ring
 * is one of these, with one operand reversed as v and the other wrapped round as h, so no result of
 * double length is ever formed.
 *
 * The matrix splits as a polynomial does, with Toom-Cook's steps transposed: three ways into five
 * products, then two ways into three, down to leaves whose sums fit in registers.
 *
 * Arrays need no alignment. Loops run over whole vectors, so every array is followed by spare room,
 * whose content affects no result.
 */
#ifndef NTRU_VECTOR_HANKEL_H
#define NTRU_VECTOR_HANKEL_H

#include "support/arena.h"
#include "vec.h"

#define HANKEL_LEAF_MAX 48

typedef struct {
  size_t size;     /* an even leaf size, times 3^thirds 2^halves */
  unsigned thirds; /* three-way splits, which come first */
  unsigned halves; /* two-way splits */
} hankel_plan;

/* Exact below 2^16. */
static inline size_t hankel_third(size_t size) { return size * 43691 >> 17; }

/* A plan for at least `size` rows and columns. */
static inline hankel_plan hankel_plan_for(size_t size, unsigned most_thirds) {
  hankel_plan plan = {1, 0, 0};
  for (; size > 64 && plan.thirds < most_thirds; plan.thirds++, plan.size *= 3)
    size = hankel_third(size + 2);
  for (; size > HANKEL_LEAF_MAX; plan.halves++, plan.size *= 2) size = (size + 1) >> 1;
  plan.size *= size + (size & 1);
  return plan;
}

/* The plan of the products into which this one splits. */
static inline hankel_plan hankel_part(hankel_plan plan) {
  if (plan.thirds) return (hankel_plan){hankel_third(plan.size), plan.thirds - 1, plan.halves};
  return (hankel_plan){plan.size >> 1, 0, plan.halves - 1};
}

/* The 16-bit entries to set aside for v. Twice as many hold h, and as many of any width hold out.
 */
static inline size_t hankel_room(size_t size) { return ntru_padded(size + 2 * VEC_LANES16); }

/* Every level keeps h, v and 32-bit sums for its five or three parts. */
static inline size_t hankel_scratch(hankel_plan plan) {
  size_t bytes = 0;
  while (plan.thirds || plan.halves) {
    plan = hankel_part(plan);
    bytes += 5 * 10 * hankel_room(plan.size);
  }
  return bytes;
}

/*
 * 32-bit sums stand in two planes: the even rows, and hankel_room(size)/2 entries later the odd.
 * Each is kept 2^15 too large, which lets a signed 16-bit product read its low half.
 */
#define HANKEL_BIAS 0x8000

/* Reverses the n coefficients of a into v, then pads with zeros. Spoils one vector before v. */
static inline void hankel_reverse(int16_t *v, const int16_t *a, size_t n, size_t size) {
  for (size_t i = 0; i < n; i += VEC_LANES16)
    vec_store(v + n - i - VEC_LANES16, vec_reverse16(vec_load(a + i)));
  for (size_t i = n; i < size; i += VEC_LANES16) vec_store(v + i, vec_zero());
}

/* 2^thirds times the product, modulo 2^16. */
void ntru_hankel_wrapping(int16_t *out, const int16_t *h, const int16_t *v, const hankel_plan *plan,
                          void *scratch);

/*
 * The product modulo 2^32, for a plan without three-way splits. Each of its two-way splits doubles
 * the operands, which must still fit in 16 bits.
 */
void ntru_hankel_exact(int32_t *sums, const int16_t *h, const int16_t *v, const hankel_plan *plan,
                       void *scratch);

/*
 * The centred product modulo the ring's prime, for |h_i| < q and centred v, with as many three-way
 * splits as hankel_plan_for will make. If `small_h`, |h_i| <= 2 and there are at most three.
 */
size_t ntru_hankel_prime_scratch(hankel_plan plan);
void ntru_hankel_prime(int16_t *out, int16_t *h, const int16_t *v, int small_h,
                       const hankel_plan *plan, const ntru_ring *ring, void *scratch);

#endif
