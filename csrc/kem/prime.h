/* What the NTRU Prime schemes share: short polynomials, encodings and hashes. */
#ifndef NTRU_KEM_PRIME_H
#define NTRU_KEM_PRIME_H

#include "kem/set.h"

#define NTRU_HASH_BYTES 32

/* The byte that starts each hash's input, and keeps the hashes apart. */
enum {
  NTRU_HASH_REJECTION = 0,
  NTRU_HASH_SESSION = 1,
  NTRU_HASH_CONFIRMATION = 2,
  NTRU_HASH_INNER = 3,
  NTRU_HASH_PUBLIC_KEY = 4,
  NTRU_HASH_EXPANSION = 5
};

/* Half of SHA-512(domain || head || tail), for a head of at most 32 bytes, which may be empty. */
void ntru_prime_hash(uint8_t *out, uint8_t domain, const uint8_t *head, size_t head_length,
                     const uint8_t *tail, size_t tail_length);

void ntru_hash_public_key(const ntru_set *set, uint8_t *pk_hash, const uint8_t *public_key);

/* A secret key of round 3 ends with that hash. */
static inline size_t ntru_pk_hash_offset(const ntru_set *set) {
  return (size_t)set->secret_key_bytes - NTRU_HASH_BYTES;
}

/* A mask that is set if a ciphertext is not, byte for byte, the one that re-encryption gave. */
int16_t ntru_check_sealed(const ntru_set *set, const uint8_t *expected, const uint8_t *ciphertext);

/*
 * The last step of decapsulation: hashes `key` with the ciphertext, or, if the mask `invalid` is
 * set, `rejection_key` in the rejection domain. Overwrites `key`.
 */
void ntru_prime_session_key(const ntru_set *set, uint8_t *shared_secret, uint8_t *key,
                            const uint8_t *rejection_key, const uint8_t *ciphertext,
                            int16_t invalid);

/* The arena that ntru_draw_short needs: the words, and scratch to sort them. */
size_t ntru_short_bytes(const ntru_ring *ring);
/* A ternary polynomial of the set's weight, from p random words, which it overwrites. */
void ntru_short_from_words(const ntru_set *set, int8_t *out, int32_t *words, void *scratch);
ntru_status ntru_draw_short(const ntru_set *set, int8_t *out, const ntru_random *random,
                            ntru_arena arena);

/* Centred polynomials, and those whose coefficients are multiples of 3. Encoding overwrites `a`. */
void ntru_encode_centred(uint8_t *out, int16_t *a, const ntru_ring *ring);
void ntru_decode_centred(int16_t *out, const uint8_t *bytes, const ntru_ring *ring);
void ntru_encode_rounded(uint8_t *out, int16_t *a, const ntru_ring *ring);
void ntru_decode_rounded(int16_t *out, const uint8_t *bytes, const ntru_ring *ring);

/* x/3 for a multiple of 3 below 2^16: 43691 is the inverse of 3 modulo 2^16. */
static inline uint16_t ntru_exact_third(uint16_t x) { return (uint16_t)(x * 43691u); }

/* How many values a rounded coefficient can take. */
static inline uint16_t ntru_rounded_modulus(const ntru_ring *ring) {
  return ntru_exact_third((uint16_t)(ring->q + 2));
}

#endif
