#include "divsteps.h"
#include "kernels.h"

static const ntru_field field = {7, ntru_decide2, ntru_replay2};

size_t ntru_invert2_scratch(const ntru_ring *ring) { return ntru_divsteps_scratch(&field, ring); }

void ntru_invert2(int8_t *out, const int16_t *a, const ntru_ring *ring, void *scratch) {
  size_t degree = ntru_degree(ring);
  int16_t top = a[degree];
  for (size_t i = 0; i < degree; i++) out[i] = (a[i] ^ top) & 1;
  ntru_divsteps_invert(out, out, &field, ring, scratch);
}
