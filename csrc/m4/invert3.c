#include "divsteps.h"
#include "kernels.h"

static const ntru_field field = {6, ntru_decide3, ntru_replay3};

size_t ntru_invert3_scratch(const ntru_ring *ring) { return ntru_divsteps_scratch(&field, ring); }

int ntru_invert3(int8_t *out, const int8_t *a, const ntru_ring *ring, void *scratch) {
  return ntru_divsteps_invert(out, a, &field, ring, scratch);
}
