/* Round constants, for every back end's hash cores. */
#ifndef NTRU_HASH_CONSTANTS_H
#define NTRU_HASH_CONSTANTS_H

#include <stdint.h>

extern const uint64_t ntru_sha512_rounds[80];

/* Bit 2^j - 1 of constant i is output 7i + j of the shift register x^8 + x^6 + x^5 + x^4 + 1. */
extern const uint64_t ntru_keccak_rounds[24];

#endif
