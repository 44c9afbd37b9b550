#include "kernels.h"
#include "scalar/word_divsteps.h"

size_t ntru_invert3_scratch(const ntru_ring *ring) { return word_divsteps_bytes(ring); }

int ntru_invert3(int8_t *out, const int8_t *a, const ntru_ring *ring, void *scratch) {
  return word_divsteps_invert(out, a, 3, ring, scratch);
}
