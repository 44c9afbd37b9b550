#include "kernels.h"
#include "portable/divsteps.h"

static int16_t eliminate(int16_t a, int16_t x, int16_t b, int16_t y, const ntru_ring *ring) {
  (void)a, (void)ring; /* a is f_0, which stays 1 */
  return x ^ (b & y);
}

size_t ntru_invert2_scratch(const ntru_ring *ring) { return ntru_divsteps_bytes(ring); }

void ntru_invert2(int8_t *out, const int16_t *a, const ntru_ring *ring, void *scratch) {
  ntru_divsteps s = ntru_divsteps_start(ring, scratch);
  size_t d = s.degree;
  for (size_t i = 0; i < d; i++) s.g[d - 1 - i] = (a[i] ^ a[d]) & 1;
  ntru_divsteps_run(s, eliminate, ring);
  for (size_t i = 0; i < d; i++) out[i] = (int8_t)s.v[d - 1 - i];
  out[d] = 0;
}
