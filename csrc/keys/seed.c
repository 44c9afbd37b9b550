#include "keys/seed.h"

#include "kernels.h"
#include "support/bytes.h"
#include "support/check.h"

void ntru_seed_start(ntru_seed_stream *stream, const uint8_t *input, size_t length) {
  NTRU_CHECK(length < NTRU_SEED_RATE);
  ntru_zero(stream, sizeof *stream);
  ntru_copy(stream->block, input, length);
  stream->block[length] = 0x1F;
  stream->block[NTRU_SEED_RATE - 1] |= 0x80;
  stream->used = NTRU_SEED_RATE;
}

int ntru_seed_fill(void *stream, uint8_t *out, size_t length) {
  ntru_seed_stream *s = stream;
  for (size_t i = 0; i < length; i++, s->used++) {
    if (s->used == NTRU_SEED_RATE) {
      ntru_keccak_absorb(s->lanes, s->block, 1);
      ntru_zero(s->block, NTRU_SEED_RATE);
      s->used = 0;
    }
    out[i] = (uint8_t)(s->lanes[s->used >> 3] >> 8 * (s->used & 7));
  }
  return 0;
}
