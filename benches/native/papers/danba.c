/*
 * Danba, "Optimizing NTRU using AVX2" (2019), section 4.2.1. Toom-4 and two levels of Karatsuba
 * give 63 products. These are transposed into lanes, 16 at a time, for three more levels.
 *
 * The thesis has n = 509, where schoolbook products of size 4 remain; other sets get 6, 7 or 10.
 * Everything wraps modulo 2^16, and interpolation loses three bits.
 */
#include "papers.h"
#include "support/bytes.h"
#include "vector/transpose.h"

#define MOST 80 /* coefficients in one of the 16 pieces of an operand */
#define ROW (2 * MOST / VEC_LANES16)
#define HALF_ROW (ROW / 2)

/* Row r holds the operands of product r, one in each half, and then the halves of that product. */
typedef vec table[64][ROW];

VEC_INLINE vec times(vec a, int factor) { return vec_mul16(a, vec_splat16(factor)); }

/* At 0, 1, -1, 2, -2, 3 and infinity. */
VEC_INLINE vec evaluate(size_t point, const int16_t *a, size_t quarter) {
  vec a0 = vec_load(a), a1 = vec_load(a + quarter), a2 = vec_load(a + 2 * quarter),
      a3 = vec_load(a + 3 * quarter);
  if (point == 0) return a0;
  if (point == 6) return a3;
  vec even = vec_add16(a0, a2), odd = vec_add16(a1, a3);
  if (point == 3 || point == 4) {
    even = vec_add16(a0, vec_shl16(a2, 2));
    odd = vec_shl16(vec_add16(a1, vec_shl16(a3, 2)), 1);
  } else if (point == 5) {
    even = vec_add16(a0, times(a2, 9));
    odd = vec_add16(times(a1, 3), times(a3, 27));
  }
  return point & 1 ? vec_add16(even, odd) : vec_sub16(even, odd);
}

static void split(table rows, size_t column, const int16_t *a, size_t n, size_t piece) {
  int16_t padded[16 * MOST + VEC_LANES16];
  ntru_copy(padded, a, 2 * n);
  ntru_zero(padded + n, 2 * (16 * piece + VEC_LANES16 - n));
  for (size_t i = 0; i < piece; i += VEC_LANES16, column++) {
    VEC_UNROLL
    for (size_t point = 0; point < 7; point++) {
      vec x[6];
      VEC_UNROLL
      for (size_t k = 0; k < 4; k++) x[k] = evaluate(point, padded + i + k * piece, 4 * piece);
      x[4] = vec_add16(x[0], x[2]), x[5] = vec_add16(x[1], x[3]);
      VEC_UNROLL
      for (size_t k = 0; k < 3; k++) {
        rows[9 * point + 3 * k][column] = x[2 * k];
        rows[9 * point + 3 * k + 1][column] = x[2 * k + 1];
        rows[9 * point + 3 * k + 2][column] = vec_add16(x[2 * k], x[2 * k + 1]);
      }
    }
  }
}

/* Refined Karatsuba at one position. `out` holds the low and high products, of two parts each. */
VEC_INLINE void recombine(vec *out, const vec *middle, size_t part) {
  vec shared = vec_sub16(out[part], out[2 * part]);
  out[part] = vec_add16(vec_sub16(middle[0], out[0]), shared);
  out[2 * part] = vec_sub16(vec_sub16(middle[part], out[3 * part]), shared);
}

VEC_INLINE void schoolbook(vec *restrict out, const vec *a, const vec *b, size_t size) {
  VEC_UNROLL
  for (size_t k = 0; k < 2 * size; k++) {
    vec sum = vec_zero();
    VEC_UNROLL
    for (size_t i = 0; i < size; i++)
      if (k - i < size) sum = vec_add16(sum, vec_mul16(a[i], b[k - i]));
    out[k] = sum;
  }
}

/* Defines one level of Karatsuba in lanes, for a constant size. */
#define KARATSUBA(name, half, smaller)                                                             \
  __attribute__((noinline)) static void name(vec *restrict out, const vec *a, const vec *b,        \
                                             size_t size) {                                        \
    vec a_sum[half], b_sum[half], middle[2 * (half)];                                              \
    (void)size;                                                                                    \
    smaller(out, a, b, half);                                                                      \
    smaller(out + 2 * (half), a + (half), b + (half), half);                                       \
    for (size_t i = 0; i < (half); i++)                                                            \
      a_sum[i] = vec_add16(a[i], a[i + (half)]), b_sum[i] = vec_add16(b[i], b[i + (half)]);        \
    smaller(middle, a_sum, b_sum, half);                                                           \
    for (size_t i = 0; i < (half); i++) recombine(out + i, middle + i, half);                      \
  }
#define THREE_LEVELS(base)                                                                         \
  KARATSUBA(twice_##base, base, schoolbook)                                                        \
  KARATSUBA(four_times_##base, 2 * base, twice_##base)                                             \
  KARATSUBA(eight_times_##base, 4 * base, four_times_##base)

THREE_LEVELS(4)
THREE_LEVELS(6)
THREE_LEVELS(7)
THREE_LEVELS(10)

static void multiply_16_rows(vec rows[][ROW], size_t piece) {
  vec operands[2][MOST], product[2 * MOST], x[8];
  for (size_t half = 0; half < 2; half++)
    for (size_t i = 0; i < piece; i += 8) {
      VEC_UNROLL
      for (size_t k = 0; k < 8; k++)
        x[k] = vec_load_strided((uint8_t *)&rows[k][half * HALF_ROW] + 2 * i, 8 * sizeof *rows);
      vec_transpose16(x);
      VEC_UNROLL
      for (size_t k = 0; k < 8; k++) operands[half][i + k] = x[k];
    }
  (piece == 32   ? eight_times_4
   : piece == 48 ? eight_times_6
   : piece == 56 ? eight_times_7
                 : eight_times_10)(product, operands[0], operands[1], piece);
  for (size_t half = 0; half < 2; half++)
    for (size_t i = 0; i < piece || i % VEC_LANES16; i += 8) {
      VEC_UNROLL
      for (size_t k = 0; k < 8; k++) x[k] = i < piece ? product[half * piece + i + k] : vec_zero();
      vec_transpose16(x);
      VEC_UNROLL
      for (size_t k = 0; k < 8; k++)
        vec_store_strided((uint8_t *)&rows[k][half * HALF_ROW] + 2 * i, 8 * sizeof *rows, x[k]);
    }
}

/* From the values at the seven points to seven coefficients, in place. */
VEC_INLINE void interpolate(vec w[7]) {
  enum { THIRD = -21845, FIFTH = -13107 };
  vec mean = vec_shr16(vec_add16(w[1], w[2]), 1);
  vec even1 = vec_sub16(mean, vec_add16(w[0], w[6])), odd1 = vec_sub16(w[1], mean);
  vec even2 = vec_sub16(vec_shr16(vec_add16(w[3], w[4]), 1), vec_add16(w[0], vec_shl16(w[6], 6)));
  vec odd2 = vec_shr16(vec_sub16(w[3], w[4]), 2);
  w[4] = times(vec_sub16(vec_shr16(even2, 2), even1), THIRD);
  w[2] = vec_sub16(even1, w[4]);
  vec even3 =
      vec_add16(vec_add16(w[0], times(w[2], 9)), vec_add16(times(w[4], 81), times(w[6], 729)));
  vec odd3 = times(vec_sub16(w[5], even3), THIRD);
  vec with_five = times(vec_sub16(odd2, odd1), THIRD); /* c3 + 5 c5 */
  vec five = vec_sub16(vec_shr16(vec_sub16(odd3, odd1), 3), with_five);
  w[5] = times(five, FIFTH);
  w[3] = vec_sub16(with_five, five);
  w[1] = vec_sub16(odd1, vec_add16(w[3], w[5]));
}

/* Adds one column of every product to the whole. */
static void join(int16_t *whole, table rows, size_t column, size_t piece) {
  vec at[7][8];
  for (size_t point = 0; point < 7; point++) {
    vec x[12];
    VEC_UNROLL
    for (size_t k = 0; k < 3; k++) {
      vec y[6];
      VEC_UNROLL
      for (size_t j = 0; j < 6; j++)
        y[j] = rows[9 * point + 3 * k + j / 2][column + j % 2 * HALF_ROW];
      recombine(y, y + 4, 1);
      VEC_UNROLL
      for (size_t j = 0; j < 4; j++) x[4 * k + j] = y[j];
    }
    recombine(x, x + 8, 2), recombine(x + 1, x + 9, 2);
    VEC_UNROLL
    for (size_t k = 0; k < 8; k++) at[point][k] = x[k];
  }
  for (size_t k = 0; k < 8; k++) {
    vec w[7];
    VEC_UNROLL
    for (size_t point = 0; point < 7; point++) w[point] = at[point][k];
    interpolate(w);
    VEC_UNROLL
    for (size_t power = 0; power < 7; power++) {
      int16_t *to = whole + (4 * power + k) * piece + column * VEC_LANES16;
      vec_store(to, vec_add16(vec_load(to), w[power]));
    }
  }
}

void danba_mul_cyclic(int16_t *out, const int16_t *a, const int16_t *b, const ntru_ring *ring,
                      void *scratch) {
  (void)scratch;
  size_t n = ring->n, piece = n <= 512 ? 32 : n <= 768 ? 48 : n <= 896 ? 56 : MOST;
  table rows;
  _Alignas(vec) int16_t whole[32 * MOST + VEC_LANES16];

  split(rows, 0, a, n, piece);
  split(rows, HALF_ROW, b, n, piece);
  ntru_zero(rows[63], sizeof rows[63]);
  for (size_t first = 0; first < 64; first += 16) multiply_16_rows(rows + first, piece);
  ntru_zero(whole, 2 * (32 * piece + VEC_LANES16));
  for (size_t column = 0; column * VEC_LANES16 < piece; column++) join(whole, rows, column, piece);

  vec mask = vec_splat16(ring->q - 1);
  for (size_t i = 0; i < n; i += VEC_LANES16)
    vec_store(out + i, vec_and(vec_add16(vec_load(whole + i), vec_load(whole + n + i)), mask));
}
