/* For helpers whose loops must unroll, so that their arrays become locals. */
#ifndef NTRU_SCALAR_UNROLL_H
#define NTRU_SCALAR_UNROLL_H

#define INLINE static inline __attribute__((always_inline))
#define EACH(i, count) _Pragma("GCC unroll 32") for (int i = 0; i < (count); i++)

#endif
