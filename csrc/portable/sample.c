#include "kernels.h"
#include "support/bytes.h"
#include "support/reduce.h"

void ntru_sample_iid(int8_t *out, const uint8_t *bytes, size_t n) {
  for (size_t i = 0; i + 1 < n; i++) out[i] = ntru_mod3(bytes[i]);
  out[n - 1] = 0;
}

void ntru_sample_small(int8_t *out, const uint8_t *bytes, size_t n) {
  for (size_t i = 0; i < n; i++)
    out[i] = (int8_t)((3 * (ntru_load32(bytes + 4 * i) & 0x3FFFFFFF) >> 30) - 1);
}

void ntru_sample_uniform(int16_t *out, const uint8_t *bytes, const ntru_ring *ring) {
  const ntru_ring local = *ring; /* which the stores below cannot alias */
  for (size_t i = 0; i < local.n; i++)
    out[i] = (int16_t)(ntru_mod_q(ntru_load32(bytes + 4 * i), &local) - (int16_t)(local.q >> 1));
}

void ntru_tag_fixed_type(int32_t *words, const uint8_t *bytes, size_t count, size_t weight) {
  /* Four 30-bit fields fill 15 bytes. */
  for (size_t i = 0; i < count; i += 4, bytes += 15) {
    words[i] = (int32_t)(ntru_load32(bytes) << 2);
    words[i + 1] = (int32_t)((ntru_load32(bytes + 4) << 2 | bytes[3] >> 6) << 2);
    words[i + 2] = (int32_t)((ntru_load32(bytes + 8) << 4 | bytes[7] >> 4) << 2);
    words[i + 3] = (int32_t)(ntru_load32(bytes + 11) >> 2 << 2);
  }
  for (size_t i = 0; i < weight / 2; i++) {
    words[i] |= 1;
    words[weight / 2 + i] |= 2;
  }
}

void ntru_untag_fixed_type(int8_t *out, const int32_t *words, size_t count) {
  for (size_t i = 0; i < count; i++) out[i] = (int8_t)((words[i] & 1) - (words[i] >> 1 & 1));
}

void ntru_tag_short(int32_t *words, size_t count, size_t weight, uint32_t flip) {
  const uint8_t *bytes = (const uint8_t *)words;
  for (size_t i = 0; i < weight; i++)
    words[i] = (int32_t)((ntru_load32(bytes + 4 * i) & ~UINT32_C(1)) ^ flip);
  for (size_t i = weight; i < count; i++)
    words[i] = (int32_t)(((ntru_load32(bytes + 4 * i) & ~UINT32_C(2)) | 1) ^ flip);
}

void ntru_untag_short(int8_t *out, const int32_t *words, size_t count) {
  for (size_t i = 0; i < count; i++) out[i] = (int8_t)((words[i] & 3) - 1);
}
