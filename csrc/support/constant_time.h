/* Decisions without branches. A mask is 0 or -1 (all ones). */
#ifndef NTRU_SUPPORT_CONSTANT_TIME_H
#define NTRU_SUPPORT_CONSTANT_TIME_H

#include <stddef.h>
#include <stdint.h>

/* Marks a value derived from secrets as safe to branch on. Only the Valgrind build cares. */
#ifdef NTRU_CHECK_SECRETS
#include <valgrind/memcheck.h>
#define NTRU_DECLASSIFY(value) VALGRIND_MAKE_MEM_DEFINED(&(value), sizeof(value))
#else
#define NTRU_DECLASSIFY(value) ((void)0)
#endif

/* Hides a value's range from the compiler, which could otherwise turn a mask into a branch. */
static inline int16_t ntru_opaque(int16_t value) {
  __asm__("" : "+r"(value));
  return value;
}

static inline int16_t ntru_negative_mask(int16_t x) {
  return ntru_opaque((int16_t)(ntru_opaque(x) >> 15));
}

static inline int16_t ntru_nonzero_mask(int16_t x) {
  uint16_t bits = (uint16_t)ntru_opaque(x);
  return ntru_negative_mask((int16_t)(bits | (0u - bits)));
}

static inline void ntru_copy_if(uint8_t *restrict out, const uint8_t *restrict in, size_t length,
                                int16_t mask) {
  for (size_t i = 0; i < length; i++) out[i] ^= (uint8_t)(mask & (out[i] ^ in[i]));
}

#endif
