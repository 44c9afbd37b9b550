/* ntru_mul_cyclic with a chosen first split, so that the benchmark can compare them. */
#ifndef NTRU_M4_MUL_CYCLIC_H
#define NTRU_M4_MUL_CYCLIC_H

#include "support/ring.h"

/* Toom-3 loses one of the 16 bits, and Toom-4 three. Karatsuba's split follows either. */
typedef enum { NTRU_KARATSUBA, NTRU_TOOM3, NTRU_TOOM4 } ntru_split;

size_t ntru_mul_cyclic_by_scratch(ntru_split split, const ntru_ring *ring);
void ntru_mul_cyclic_by(ntru_split split, int16_t *out, const int16_t *a, const int16_t *b,
                        const ntru_ring *ring, void *scratch);

#endif
