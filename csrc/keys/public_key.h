/* The public key of a secret key. */
#ifndef NTRU_KEYS_PUBLIC_KEY_H
#define NTRU_KEYS_PUBLIC_KEY_H

#include "kem/set.h"

/* The trial's two shared secrets and its ciphertext, at the front of the workspace. */
static inline size_t ntru_trial_bytes(const ntru_set *set) {
  return 2u * NTRU_SHARED_SECRET_BYTES + set->ciphertext_bytes;
}

/*
 * Writes the public key, and tries an exchange with it. Returns 1 if the secret key recovers the
 * secret. Otherwise the bytes were no secret key of this set, and the output is meaningless.
 *
 * The workspace holds ntru_trial_bytes more than any of the set's three operations asks for.
 */
int ntru_public_key(const ntru_set *set, uint8_t *public_key, const uint8_t *secret_key,
                    uint8_t *workspace, size_t workspace_bytes);

/* For NTRU-HPS and NTRU-HRSS, in the workspace of key generation, which it wipes. */
void ntru_recover_h(const ntru_set *set, uint8_t *public_key, const uint8_t *secret_key,
                    void *workspace);

#endif
