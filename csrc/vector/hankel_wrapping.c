/* Hankel products modulo 2^16, where nothing can overflow and a three-way split costs one bit. */
#include "vector/hankel_steps.h"

#define INVERSE_OF_3 (-21845)

VEC_INLINE void leaves(size_t vectors, int16_t *out, const int16_t *h, const int16_t *v,
                       size_t size, size_t count) {
  size_t room = hankel_room(size);
  for (; count; count--, out += room, h += 2 * room, v += room)
    for (size_t row = 0; row < size; row += vectors * VEC_LANES16) {
      vec even[HANKEL_LEAF_VECTORS], odd[HANKEL_LEAF_VECTORS];
      hankel_leaf(even, odd, vectors, h + row, v, size);
      VEC_UNROLL for (size_t r = 0; r < vectors; r++)
          vec_store(out + row + r * VEC_LANES16, vec_blend16(even[r], vec_shl32(odd[r], 16)));
    }
}

static void split3(hankel_parts parts, const int16_t *h, const int16_t *v, size_t part) {
  size_t room = hankel_room(part);
  vec at[5], third = vec_splat16(INVERSE_OF_3);
  for (size_t i = 0; i < 2 * part; i += VEC_LANES16) {
    hankel_split3_h(at, h + i, part);
    hankel_store5(parts.h + i, 2 * room, at);
  }
  for (size_t i = 0; i < part; i += VEC_LANES16) {
    hankel_split3_v(at, v + i, part);
    at[2] = vec_mul16(at[2], third);
    at[3] = vec_mul16(at[3], third);
    hankel_store5(parts.v + i, room, at);
  }
}

/* The transpose of evaluation. The product at infinity is doubled to match the others. */
static void join3(int16_t *out, const int16_t *products, size_t part) {
  size_t room = hankel_room(part);
  for (ptrdiff_t i = hankel_last(part, VEC_LANES16); i >= 0; i -= VEC_LANES16) {
    vec at[5];
    VEC_UNROLL for (size_t k = 0; k < 5; k++) at[k] = vec_load(products + i + k * room);
    vec sum = vec_add16(at[1], at[2]), twice = vec_add16(at[3], at[3]);
    vec top = vec_add16(twice, at[4]);
    vec_store(out + i, vec_add16(sum, vec_add16(at[0], at[3])));
    vec_store(out + i + part, vec_add16(vec_sub16(at[1], at[2]), twice));
    vec_store(out + i + 2 * part, vec_add16(sum, vec_add16(top, top)));
  }
}

static void join2(int16_t *out, const int16_t *products, size_t part) {
  size_t room = hankel_room(part);
  for (ptrdiff_t i = hankel_last(part, VEC_LANES16); i >= 0; i -= VEC_LANES16) {
    vec shared = vec_load(products + i);
    vec_store(out + i, vec_add16(shared, vec_load(products + i + room)));
    vec_store(out + i + part, vec_add16(shared, vec_load(products + i + 2 * room)));
  }
}

static void multiply(int16_t *out, const int16_t *h, const int16_t *v, size_t count,
                     const hankel_plan *plan, void *scratch) {
  if (!plan->thirds && !plan->halves) {
    HANKEL_CHOOSE_LEAF(plan->size, leaves, out, h, v, plan->size, count);
    return;
  }
  hankel_plan part = hankel_part(*plan);
  hankel_parts parts = hankel_take_parts(scratch, hankel_room(part.size));
  size_t room = hankel_room(plan->size);
  for (; count; count--, out += room, h += 2 * room, v += room)
    if (plan->thirds) {
      split3(parts, h, v, part.size);
      multiply(parts.out, parts.h, parts.v, 5, &part, parts.scratch);
      join3(out, parts.out, part.size);
    } else {
      hankel_split2(parts, h, v, part.size);
      multiply(parts.out, parts.h, parts.v, 3, &part, parts.scratch);
      join2(out, parts.out, part.size);
    }
}

void ntru_hankel_wrapping(int16_t *out, const int16_t *h, const int16_t *v, const hankel_plan *plan,
                          void *scratch) {
  multiply(out, h, v, 1, plan, scratch);
}
