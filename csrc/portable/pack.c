#include "kernels.h"

void ntru_pack_trits(uint8_t *out, const int8_t *a, size_t count) {
  for (size_t start = 0; start < count; start += 5) {
    unsigned byte = 0;
    for (size_t i = start + 5 < count ? start + 5 : count; i-- > start;)
      byte = 3 * byte + (unsigned)(a[i] + (a[i] >> 1 & 3));
    *out++ = (uint8_t)byte;
  }
}

void ntru_unpack_trits(int8_t *out, const uint8_t *bytes, size_t count) {
  for (size_t start = 0; start < count; start += 5) {
    unsigned rest = *bytes++;
    for (size_t i = start; i < start + 5 && i < count; i++) {
      unsigned third = rest * 171 >> 9, digit = rest - 3 * third; /* exact below 512 */
      out[i] = (int8_t)((digit & 1) - (digit >> 1));
      rest = third;
    }
  }
}

void ntru_pack_small(uint8_t *out, const int8_t *a, size_t count) {
  for (size_t start = 0; start < count; start += 4) {
    unsigned byte = 0;
    for (size_t i = start + 4 < count ? start + 4 : count; i-- > start;)
      byte = 4 * byte + (unsigned)(a[i] + 1);
    *out++ = (uint8_t)byte;
  }
}

void ntru_unpack_small(int8_t *out, const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    unsigned field = (unsigned)bytes[i / 4] >> 2 * (i % 4);
    out[i] = (int8_t)(((field & 2) - 1) & ((field & 1) - 1));
  }
}

void ntru_pack_bits(uint8_t *out, const int16_t *a, size_t count, unsigned bits) {
  uint32_t buffer = 0;
  unsigned held = 0;
  for (size_t i = 0; i < count; i++) {
    buffer |= (uint32_t)a[i] << held;
    for (held += bits; held >= 8; held -= 8, buffer >>= 8) *out++ = (uint8_t)buffer;
  }
  if (held) *out = (uint8_t)buffer;
}

void ntru_unpack_bits(int16_t *out, const uint8_t *bytes, size_t count, unsigned bits) {
  uint32_t buffer = 0;
  unsigned held = 0;
  for (size_t i = 0; i < count; i++, held -= bits, buffer >>= bits) {
    for (; held < bits; held += 8) buffer |= (uint32_t)*bytes++ << held;
    out[i] = (int16_t)(buffer & ((1u << bits) - 1));
  }
}
