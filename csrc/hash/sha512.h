#ifndef NTRU_HASH_SHA512_H
#define NTRU_HASH_SHA512_H

#include <stddef.h>
#include <stdint.h>

/*
 * The first `out_length` bytes, 32 or 64, of SHA-512(head || tail). The head has fewer than 128
 * bytes and may be empty; the whole message has fewer than 2^29.
 */
void ntru_sha512(uint8_t *out, size_t out_length, const uint8_t *head, size_t head_length,
                 const uint8_t *tail, size_t tail_length);

#endif
