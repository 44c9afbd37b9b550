#include "kernels.h"
#include "scalar/word_divsteps.h"

size_t ntru_invert2_scratch(const ntru_ring *ring) { return word_divsteps_bytes(ring); }

void ntru_invert2(int8_t *out, const int16_t *a, const ntru_ring *ring, void *scratch) {
  for (size_t i = 0, last = ring->n - 1u; i < last; i++) out[i] = (a[i] ^ a[last]) & 1;
  word_divsteps_invert(out, out, 2, ring, scratch);
}
