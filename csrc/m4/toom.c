#include "toom.h"

/* Inverses modulo 2^16. */
enum { THIRD = -21845, NINTH = -29127, FIFTEENTH = -4369, FORTY_FIFTH = 20389 };

#define ADD add_pairs
#define SUB subtract_pairs

static packed twice(packed x) { return ADD(x, x); }
static packed four_times(packed x) { return twice(twice(x)); }

static packed times(packed x, int32_t factor) {
  return pair_of(__smulbb((int32_t)x, factor), __smultb((int32_t)x, factor));
}

/* The entries at one position of consecutive blocks. */
static inline void gather(packed *column, const packed *in, size_t stride, size_t count) {
  for (size_t i = 0; i < count; i++) column[i] = in[i * stride];
}

#define SCATTER(out, stride, ...)                                                                  \
  do {                                                                                             \
    const packed column[] = {__VA_ARGS__};                                                         \
    for (size_t k = 0; k < sizeof column / sizeof *column; k++) (out)[k * (stride)] = column[k];   \
  } while (0)

/* Toom-3, at 0, 1, -1, 2 and infinity. The vector's blocks count from the last. */

static void split_matrix3(packed *restrict out, const packed *matrix, size_t words) {
  for (size_t i = 0; i < 2 * words; i++) {
    packed t[5];
    gather(t, matrix + i, words, 5);
    packed d0 = SUB(t[2], t[0]), d1 = SUB(t[3], t[1]), d2 = SUB(t[4], t[2]); /* y^k (y^2 - 1) */
    packed e1 = SUB(t[2], twice(t[1])), e2 = SUB(t[3], twice(t[2]));         /* y^k (y - 2) */
    SCATTER(out + i, 2 * words, SUB(d1, twice(d0)), ADD(e2, e1), SUB(e2, e1), d1,
            SUB(d2, twice(d1)));
  }
}

static void split_vector3(packed *restrict out, const packed *vector, size_t words) {
  for (size_t i = 0; i < words; i++) {
    packed v[3];
    gather(v, vector + i, words, 3);
    packed even = ADD(v[2], v[0]), at_two = ADD(v[2], twice(ADD(v[1], twice(v[0]))));
    SCATTER(out + i, words, v[2], ADD(even, v[1]), SUB(even, v[1]), at_two, v[0]);
  }
}

/* The denominators are 2, -2, -6, 6 and 1. */
static void join3(packed *restrict out, const packed *products, size_t words) {
  for (size_t i = 0; i < words; i++) {
    packed p[5];
    gather(p, products + i, words, 5);
    packed minus = times(p[2], THIRD), two = times(p[3], THIRD), even = ADD(p[1], minus);
    SCATTER(out + i, words, SUB(ADD(p[0], two), even), ADD(SUB(minus, p[1]), twice(two)),
            SUB(twice(ADD(twice(two), p[4])), even));
  }
}

const ntru_toom ntru_toom3 = {3, 1, split_matrix3, split_vector3, join3};

/* Toom-4, at 0, 1, -1, 2, -2, 1/2 and infinity. */

static void split_matrix4(packed *restrict out, const packed *matrix, size_t words) {
  for (size_t i = 0; i < 2 * words; i++) {
    packed t[7], d[5], a[3], c[3];
    gather(t, matrix + i, words, 7);
    for (int k = 0; k < 5; k++) d[k] = SUB(t[k + 2], t[k]);                 /* y^k (y^2 - 1) */
    for (int k = 0; k < 3; k++) a[k] = SUB(d[k + 2], four_times(d[k]));     /* ... (y^2 - 4) */
    for (int k = 0; k < 3; k++) c[k] = SUB(t[k + 3], four_times(t[k + 1])); /* y^(k+1) (y^2 - 4) */
    packed e1 = SUB(twice(c[1]), c[0]), e2 = SUB(twice(c[2]), c[1]);
    packed f1 = twice(SUB(twice(d[2]), d[1])), f2 = SUB(twice(d[3]), d[2]);
    SCATTER(out + i, 2 * words, SUB(twice(a[1]), a[0]), ADD(e2, e1), SUB(e2, e1), ADD(f2, f1),
            SUB(f2, f1), a[1], SUB(twice(a[2]), a[1]));
  }
}

static void split_vector4(packed *restrict out, const packed *vector, size_t words) {
  for (size_t i = 0; i < words; i++) {
    packed v[4];
    gather(v, vector + i, words, 4);
    packed even1 = ADD(v[3], v[1]), odd1 = ADD(v[2], v[0]);
    packed even2 = ADD(v[3], four_times(v[1])), odd2 = twice(ADD(v[2], four_times(v[0])));
    packed at_half = ADD(v[0], twice(ADD(v[1], twice(ADD(v[2], twice(v[3]))))));
    SCATTER(out + i, words, v[3], ADD(even1, odd1), SUB(even1, odd1), ADD(even2, odd2),
            SUB(even2, odd2), at_half, v[0]);
  }
}

/* The denominators are -4, -6, 18, 72, -120, 90 and 2. */
static void join4(packed *restrict out, const packed *products, size_t words) {
  for (size_t i = 0; i < words; i++) {
    packed p[7];
    gather(p, products + i, words, 7);
    packed one = times(p[1], -4 * THIRD), minus_one = times(p[2], 4 * NINTH);
    packed two = times(p[3], NINTH), minus_two = times(p[4], -FIFTEENTH);
    packed half = times(p[5], 4 * FORTY_FIFTH);
    packed even1 = ADD(one, minus_one), odd1 = SUB(one, minus_one);
    packed even2 = ADD(two, minus_two), odd2 = twice(SUB(two, minus_two));
    SCATTER(out + i, words, ADD(ADD(even1, even2), twice(SUB(four_times(half), p[0]))),
            ADD(ADD(odd1, odd2), four_times(half)), ADD(ADD(even1, four_times(even2)), twice(half)),
            ADD(ADD(odd1, half), four_times(ADD(odd2, p[6]))));
  }
}

const ntru_toom ntru_toom4 = {4, 3, split_matrix4, split_vector4, join4};
