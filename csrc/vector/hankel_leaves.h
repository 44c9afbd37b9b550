#ifndef NTRU_VECTOR_HANKEL_LEAVES_H
#define NTRU_VECTOR_HANKEL_LEAVES_H

#include "vector/hankel.h"

/* The 32-bit sums of `count` neighbouring jobs, of an even size up to HANKEL_LEAF_MAX. */
void ntru_hankel_leaves(int16_t *jobs, size_t count, size_t size);

#endif
