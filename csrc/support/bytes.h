/* Copying, wiping and reading bytes without a C library's headers. */
#ifndef NTRU_SUPPORT_BYTES_H
#define NTRU_SUPPORT_BYTES_H

#include <stddef.h>
#include <stdint.h>

static inline void ntru_copy(void *out, const void *in, size_t length) {
  __builtin_memcpy(out, in, length);
}

static inline void ntru_zero(void *out, size_t length) { __builtin_memset(out, 0, length); }

/* Zeroes memory that is about to die, which the compiler would otherwise skip. */
static inline void ntru_wipe(void *secret, size_t length) {
  ntru_zero(secret, length);
  __asm__ volatile("" : : "r"(secret) : "memory");
}

static inline uint32_t ntru_load32(const uint8_t *bytes) {
  return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline uint64_t ntru_load64(const uint8_t *bytes) {
  return ntru_load32(bytes) | (uint64_t)ntru_load32(bytes + 4) << 32;
}

static inline void ntru_store32(uint8_t *bytes, uint32_t word) {
  bytes[0] = (uint8_t)word;
  bytes[1] = (uint8_t)(word >> 8);
  bytes[2] = (uint8_t)(word >> 16);
  bytes[3] = (uint8_t)(word >> 24);
}

#endif
