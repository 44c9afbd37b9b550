/* A random source that gives the successive output of SHAKE256 on one short input. */
#ifndef NTRU_KEYS_SEED_H
#define NTRU_KEYS_SEED_H

#include <stddef.h>
#include <stdint.h>

#define NTRU_SEED_RATE 136

/* As secret as the seed. Its owner wipes it. */
typedef struct {
  uint64_t lanes[25];
  uint8_t block[NTRU_SEED_RATE]; /* what the next permutation absorbs: the input, and then zeros */
  size_t used;                   /* of the bytes that the last permutation gave */
} ntru_seed_stream;

/* length < NTRU_SEED_RATE. */
void ntru_seed_start(ntru_seed_stream *stream, const uint8_t *input, size_t length);

/* The `fill` of an ntru_random whose context is a stream. It never fails. */
int ntru_seed_fill(void *stream, uint8_t *out, size_t length);

#endif
