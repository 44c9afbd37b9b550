/*
 * The encryption inside Streamlined NTRU Prime, which is the same in 2017 and in round 3. Both
 * secret keys start f || 1/g modulo 3 || the public key.
 */
#ifndef NTRU_KEM_STREAMLINED_CORE_H
#define NTRU_KEM_STREAMLINED_CORE_H

#include "kem/set.h"

/* At most 1 g in 8 has no inverse, so only a broken source uses these up. */
#define NTRU_ATTEMPTS_AT_G 64

/* A candidate for g, which may have no inverse. */
ntru_status ntru_streamlined_draw_g(const ntru_set *set, int8_t *g, const ntru_random *random,
                                    ntru_arena arena);
/* Draws until g has an inverse v modulo 3. */
ntru_status ntru_streamlined_draw_invertible_g(const ntru_set *set, int8_t *g, int8_t *v,
                                               const ntru_random *random, ntru_arena arena);

/* v = 1/g modulo 3, and f_q = 1/(3f) modulo q. */
typedef struct {
  const int8_t *f, *g, *v;
  const int16_t *f_q;
} ntru_streamlined_key;

/* How a version completes a key, once its secrets are drawn and inverted. */
typedef ntru_status ntru_streamlined_writer(const ntru_set *set, uint8_t *public_key,
                                            uint8_t *secret_key, const ntru_streamlined_key *key,
                                            const ntru_random *random, ntru_arena arena);
ntru_streamlined_writer ntru_streamlined_write_key, ntru_streamlined_2017_write_key;

ntru_status ntru_streamlined_keygen(const ntru_set *set, uint8_t *public_key, uint8_t *secret_key,
                                    ntru_streamlined_writer *write, const ntru_random *random,
                                    ntru_arena arena);

/* Stores f and v in the secret key, and returns h = g/(3f), taken from the arena. */
int16_t *ntru_streamlined_store_secrets(const ntru_set *set, uint8_t *secret_key,
                                        const ntru_streamlined_key *key, ntru_arena *arena);

static inline size_t ntru_streamlined_public_key_offset(const ntru_set *set) {
  return 2u * set->ternary_bytes;
}

/* c = Round(h r). */
void ntru_streamlined_encrypt(const ntru_set *set, int16_t *c, const int16_t *h, const int8_t *r,
                              void *scratch);

/* Recovers r from c. Returns a mask that is set if r has the wrong weight. */
int16_t ntru_streamlined_decrypt(const ntru_set *set, int8_t *r, const int16_t *c,
                                 const uint8_t *secret_key, ntru_arena arena);

/* What the functions above need, with r, h and c; a version adds its own hashes and bytes. */
size_t ntru_streamlined_core_bytes(const ntru_set *set, ntru_operation operation);

#endif
