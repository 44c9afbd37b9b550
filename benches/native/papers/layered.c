/*
 * Bernstein, Chuengsatiansup, Lange and van Vredendaal, "NTRU Prime" (2017), section 6.3. Five
 * layers of refined Karatsuba take 768 coefficients down to 24: three in integers, then two in
 * floats.
 *
 * Bounds: at size 96, |a| <= 8 * 2295 is squeezed to 2881 and |b| <= 8. The largest float is then
 * below 24 (4 * 2881) (4 * 8) * 3/2 < 2^24, so all are exact. An integer layer sums five values.
 */
#include "papers.h"
#include "support/bytes.h"
#include "vec.h"

#define N 761
#define Q 4591
#define PADDED 768

typedef __m256 floats;

VEC_INLINE vec squeeze(vec x) {
  return vec_sub16(x, vec_mul16(vec_mul_q15(x, vec_splat16(7)), vec_splat16(Q)));
}

VEC_INLINE vec freeze(vec x) {
  x = squeeze(x);
  x = vec_sub16(x, vec_and(vec_greater16(x, vec_splat16(Q / 2)), vec_splat16(Q)));
  return vec_add16(x, vec_and(vec_greater16(vec_splat16(-Q / 2), x), vec_splat16(Q)));
}

/* Each shift of a is loaded once, and meets three coefficients of b. */
static void floats_24(floats *restrict out, const floats *a, const floats *b) {
  floats sums[6] = {0}, padded[5] = {{0}, a[0], a[1], a[2], {0}};
  VEC_UNROLL
  for (int shift = 0; shift < 8; shift++) {
    floats factors[3];
    VEC_UNROLL
    for (int j = 0; j < 3; j++) factors[j] = _mm256_broadcast_ss((const float *)(b + j) + shift);
    VEC_UNROLL
    for (int k = 0; k < 4; k++) {
      if (k == 3 && shift == 0) break;
      floats shifted =
          _mm256_castsi256_ps(vec_keep(vec_load((float *)padded + 8 * (k + 1) - shift)));
      VEC_UNROLL
      for (int j = 0; j < 3; j++) sums[j + k] = _mm256_fmadd_ps(shifted, factors[j], sums[j + k]);
    }
  }
  VEC_UNROLL
  for (int k = 0; k < 6; k++) out[k] = sums[k];
}

/* Defines one layer over operands of 2 `half` vectors. `tidy` is applied to its sums. */
#define LAYER(name, type, half, smaller, add, sub, tidy)                                           \
  static void name(type *restrict out, const type *a, const type *b) {                             \
    type a_sum[half], b_sum[half], middle[2 * half];                                               \
    for (size_t i = 0; i < half; i++)                                                              \
      a_sum[i] = add(a[i], a[i + half]), b_sum[i] = add(b[i], b[i + half]);                        \
    smaller(out, a, b);                                                                            \
    smaller(out + 2 * half, a + half, b + half);                                                   \
    smaller(middle, a_sum, b_sum);                                                                 \
    for (size_t i = 0; i < half; i++) {                                                            \
      type shared = sub(out[i + half], out[i + 2 * half]);                                         \
      out[i + half] = tidy(add(sub(middle[i], out[i]), shared));                                   \
      out[i + 2 * half] = tidy(sub(sub(middle[i + half], out[i + 3 * half]), shared));             \
    }                                                                                              \
  }

LAYER(floats_48, floats, 3, floats_24, _mm256_add_ps, _mm256_sub_ps, )
LAYER(floats_96, floats, 6, floats_48, _mm256_add_ps, _mm256_sub_ps, )

VEC_INLINE void to_floats(floats out[2], vec x) {
  out[0] = _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(_mm256_castsi256_si128(x)));
  out[1] = _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(_mm256_extracti128_si256(x, 1)));
}

/* Adding 3 * 2^22 rounds the quotient to an integer. */
VEC_INLINE vec squeeze_floats(floats x) {
  floats rounder = _mm256_set1_ps(0x3p22f);
  floats quotient = _mm256_sub_ps(_mm256_fmadd_ps(x, _mm256_set1_ps(1.0f / Q), rounder), rounder);
  return _mm256_cvtps_epi32(_mm256_fnmadd_ps(quotient, _mm256_set1_ps(Q), x));
}

static void integers_96(vec *restrict out, const vec *a, const vec *b) {
  floats x[12], y[12], product[24];
  for (size_t i = 0; i < 6; i++) to_floats(x + 2 * i, squeeze(a[i])), to_floats(y + 2 * i, b[i]);
  floats_96(product, x, y);
  for (size_t i = 0; i < 12; i++)
    out[i] =
        vec_concat_narrow32(squeeze_floats(product[2 * i]), squeeze_floats(product[2 * i + 1]));
}

LAYER(integers_192, vec, 6, integers_96, vec_add16, vec_sub16, squeeze)
LAYER(integers_384, vec, 12, integers_192, vec_add16, vec_sub16, squeeze)
LAYER(integers_768, vec, 24, integers_384, vec_add16, vec_sub16, squeeze)

void layered_mul_prime_small(int16_t *out, const int16_t *a, const int8_t *b, const ntru_ring *ring,
                             void *scratch) {
  (void)ring, (void)scratch;
  _Alignas(vec) int16_t x[PADDED], y[PADDED], whole[2 * PADDED];
  for (size_t i = 0; i < PADDED; i += VEC_LANES16)
    vec_store(x + i, vec_load(a + i)), vec_store(y + i, vec_load_widen8(b + i));
  ntru_zero(x + N, 2 * (PADDED - N));
  ntru_zero(y + N, 2 * (PADDED - N));
  integers_768((vec *)whole, (vec *)x, (vec *)y);

  /* x^N = x + 1. Coefficient 0 must not gain coefficient N - 1, which it is about to. */
  whole[0] = (int16_t)(whole[0] - whole[N - 1]);
  for (size_t i = 0; i < PADDED; i += VEC_LANES16) {
    vec folded = vec_add16(vec_load(whole + N + i), vec_load(whole + N - 1 + i));
    vec_store(out + i, freeze(vec_add16(vec_load(whole + i), folded)));
  }
}
