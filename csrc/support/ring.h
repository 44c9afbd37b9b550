/* The ring of a parameter set, with the constants that reduce modulo its q. */
#ifndef NTRU_SUPPORT_RING_H
#define NTRU_SUPPORT_RING_H

#include <stddef.h>
#include <stdint.h>

#define NTRU_ALIGNMENT 32

typedef enum {
  NTRU_CYCLIC, /* x^n - 1, with q a power of two up to 2^14 */
  NTRU_PRIME   /* x^n - x - 1, with q a prime below 2^13 that is 1 modulo 6 */
} ntru_ring_shape;

typedef struct {
  ntru_ring_shape shape;
  uint16_t n;
  uint16_t q;
  uint8_t q_bits;        /* ceil(log2 q) */
  uint32_t q_reciprocal; /* floor(2^32 / q) */
  uint32_t q_inverse;    /* 1/q modulo 2^32, for odd q */
} ntru_ring;

#define NTRU_BITS_OF(q)                                                                            \
  (7 + ((q) > 128) + ((q) > 256) + ((q) > 512) + ((q) > 1024) + ((q) > 2048) + ((q) > 4096) +      \
   ((q) > 8192))

/* 3q XOR 2 inverts q to 5 bits, and each Newton step doubles that. */
#define NTRU_NEWTON(q, x) ((x) * (2 - (q) * (x)))
#define NTRU_INVERSE_OF(q)                                                                         \
  ((uint32_t)NTRU_NEWTON(q, NTRU_NEWTON(q, NTRU_NEWTON(q, (3ULL * (q)) ^ 2))))

/* An initialiser, for 64 < q <= 2^14. */
#define NTRU_RING(shape, n, q)                                                                     \
  {shape, n, q, NTRU_BITS_OF(q), (uint32_t)((1ULL << 32) / (q)), NTRU_INVERSE_OF(q)}

/* The length of the array that holds n coefficients. */
static inline size_t ntru_padded(size_t n) {
  return (n + NTRU_ALIGNMENT - 1) & ~(size_t)(NTRU_ALIGNMENT - 1);
}

#endif
