#include "kernels.h"
#include "portable/divsteps.h"

/* The difference is in -2 ... 2, and 3 d/8 rounds to the multiple of 3 to take away. */
static int16_t eliminate(int16_t a, int16_t x, int16_t b, int16_t y, const ntru_ring *ring) {
  (void)ring;
  int difference = a * x - b * y;
  return (int16_t)(difference - 3 * ((3 * difference + 4) >> 3));
}

size_t ntru_invert3_scratch(const ntru_ring *ring) { return ntru_divsteps_bytes(ring); }

int ntru_invert3(int8_t *out, const int8_t *a, const ntru_ring *ring, void *scratch) {
  ntru_divsteps s = ntru_divsteps_start(ring, scratch);
  size_t d = s.degree;
  for (size_t i = 0; i < d; i++) s.g[d - 1 - i] = a[i];
  int16_t delta = ntru_divsteps_run(s, eliminate, ring);
  out[ring->n - 1] = 0;
  for (size_t i = 0; i < d; i++) out[i] = (int8_t)(s.f[0] * s.v[d - 1 - i]); /* 1/f_0 = f_0 */
  return 1 + ntru_nonzero_mask(delta);
}
