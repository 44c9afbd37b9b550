/*
 * The shape of a mixed-radix encoding, which the count and the modulus alone decide.
 *
 * A pass merges neighbouring values in pairs, and emits each pair's low bytes until its modulus is
 * below 2^14. All the values of a pass share one modulus but for the last. The final pass has one
 * value, which is emitted whole.
 */
#ifndef NTRU_PORTABLE_RADIX_PLAN_H
#define NTRU_PORTABLE_RADIX_PLAN_H

#include <stddef.h>
#include <stdint.h>

#define NTRU_RADIX_MAX_PASSES 12 /* for up to 2048 values */

typedef struct {
  uint16_t count, offset; /* the values that enter the pass, and where its bytes start */
  uint16_t modulus, last_modulus;
  uint8_t pair_bytes; /* 0, 1 or 2 */
  uint8_t
      last_bytes; /* of the pair that has the last value, or of the final value; 0 if left over */
} ntru_radix_pass;

/* Returns the index of the final pass. */
size_t ntru_radix_plan(ntru_radix_pass passes[NTRU_RADIX_MAX_PASSES], size_t count,
                       uint16_t modulus);

/* floor((2^32 - 1) / modulus). The one division in the KEMs, and its operand is a parameter. */
uint32_t ntru_radix_reciprocal(uint16_t modulus);

#endif
