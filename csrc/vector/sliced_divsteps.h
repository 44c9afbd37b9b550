/*
 * Bit-sliced divsteps, for inversion modulo 2 and 3. portable/divsteps.h has the plain form.
 *
 * One line for two polynomials. Dividing r by x instead of multiplying v by it makes a step treat
 * (v, r) exactly as it treats (f, g). So with N = 2d - 1 steps, the lines F = f + x^N v and
 * G = g + x^N r carry all four: r moves down one place a step, and never reaches the constant term
 * that steers. At the end F_0 = f_0, and coefficient i of the inverse is F_(d-i) / F_0.
 *
 * No shifts. With w vectors to a plane, coefficient j + w (l + VEC_LANES16 b) is bit b of 16-bit
 * lane l of vector j. Dividing by x moves each vector to the place before; only the first, which
 * wraps round to the end, moves within itself.
 */
#ifndef NTRU_VECTOR_SLICED_DIVSTEPS_H
#define NTRU_VECTOR_SLICED_DIVSTEPS_H

#include "support/arena.h"
#include "support/constant_time.h"
#include "vec.h"

typedef struct {
  size_t degree, width; /* width is w */
  size_t planes; /* 1 modulo 2: the bit. 2 modulo 3: whether non-zero, and whether negative */
  vec *state;    /* for each j, the planes of F and then those of G */
  int16_t *line; /* a line as plain coefficients, on its way in or out */
} ntru_sliced;

size_t ntru_sliced_bytes(const ntru_ring *ring);

/* Sets F to the reversed modulus. The caller then writes the operand's d coefficients to `line`. */
ntru_sliced ntru_sliced_start(const ntru_ring *ring, size_t planes, void *scratch);
/* Sets G from `line`. */
void ntru_sliced_load(const ntru_sliced *s);
/* Writes F_(d-i) F_0 for i < d, and 0 at d if the ring has room for it. */
void ntru_sliced_finish(int8_t *out, const ntru_sliced *s, const ntru_ring *ring);

/* What becomes of the first vector of a plane, divided by x. */
static inline vec ntru_sliced_wrap(vec first) { return vec_next16(first, vec_shr16(first, 1)); }

/* The constant term of a plane, as a mask. */
static inline int32_t ntru_sliced_constant(vec first) { return -(vec_first16(first) & 1); }

/* Updates delta, given a mask of g_0 != 0, and returns a mask of whether to swap. */
static inline int32_t ntru_divstep_decide(int32_t *delta, int32_t g_nonzero) {
  int32_t swap = (-*delta >> 31) & g_nonzero;
  __asm__("" : "+r"(swap));
  *delta = (*delta ^ swap) - swap + 1;
  return swap;
}

#endif
