#ifndef NTRU_HASH_SHA3_H
#define NTRU_HASH_SHA3_H

#include <stddef.h>
#include <stdint.h>

/* SHA3-256(head || tail), for a head of fewer than 136 bytes, which may be empty. */
void ntru_sha3_256(uint8_t out[32], const uint8_t *head, size_t head_length, const uint8_t *tail,
                   size_t tail_length);

void ntru_shake256(uint8_t *out, size_t out_length, const uint8_t *in, size_t length);

#endif
