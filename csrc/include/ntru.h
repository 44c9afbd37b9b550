/*
 * NTRU and NTRU Prime key encapsulation.
 *
 * The library is freestanding: it has no heap and no mutable globals, so any number of threads may
 * use it at once. The caller supplies randomness, and a workspace of any alignment that the library
 * wipes before it returns. Buffers have exactly the lengths given here and must not overlap. When a
 * call fails, its outputs are zero.
 */
#ifndef NTRU_H
#define NTRU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NTRU_SHARED_SECRET_BYTES 32

typedef enum {
  NTRU_OK = 0,
  /* The random source reported a failure. */
  NTRU_RANDOM_FAILED = 1,
  /* The random source repeats itself: its output would give no key, or a weak one. */
  NTRU_RANDOM_STUCK = 2,
  /* The ciphertext is invalid. Only sntrup4591761 says so; the others derive an unrelated secret.
   */
  NTRU_INVALID_CIPHERTEXT = 3,
  NTRU_WORKSPACE_TOO_SMALL = 4
} ntru_status;

typedef enum { NTRU_KEYGEN = 0, NTRU_ENCAPSULATE = 1, NTRU_DECAPSULATE = 2 } ntru_operation;

/* `fill` writes `length` secret, uniform bytes and returns 0, or returns anything else to fail. */
typedef struct {
  int (*fill)(void *context, uint8_t *out, size_t length);
  void *context;
} ntru_random;

/* A parameter set, such as "sntrup761" or "ntruhps2048677". */
typedef struct ntru_set ntru_set;

/* NULL for an unknown name. */
const ntru_set *ntru_find_set(const char *name);
/* The sets in turn, from index 0; NULL past the last. */
const ntru_set *ntru_set_at(size_t index);

const char *ntru_set_name(const ntru_set *set);
size_t ntru_public_key_bytes(const ntru_set *set);
size_t ntru_secret_key_bytes(const ntru_set *set);
size_t ntru_ciphertext_bytes(const ntru_set *set);

/* Depends on the back end, and may change between releases: ask, do not assume. */
size_t ntru_workspace_bytes(const ntru_set *set, ntru_operation operation);

ntru_status ntru_keygen(const ntru_set *set, uint8_t *public_key, uint8_t *secret_key,
                        const ntru_random *random, void *workspace, size_t workspace_bytes);

ntru_status ntru_encapsulate(const ntru_set *set, uint8_t *ciphertext, uint8_t *shared_secret,
                             const uint8_t *public_key, const ntru_random *random, void *workspace,
                             size_t workspace_bytes);

ntru_status ntru_decapsulate(const ntru_set *set, uint8_t *shared_secret, const uint8_t *ciphertext,
                             const uint8_t *secret_key, void *workspace, size_t workspace_bytes);

/*
 * `count` key pairs, laid end to end, at a fraction of the cost: up to 32 of them share each
 * inversion. LPRime inverts nothing, and gains nothing.
 */
size_t ntru_keygen_batch_workspace_bytes(const ntru_set *set, size_t count);
ntru_status ntru_keygen_batch(const ntru_set *set, uint8_t *public_keys, uint8_t *secret_keys,
                              size_t count, const ntru_random *random, void *workspace,
                              size_t workspace_bytes);

#ifdef __cplusplus
}
#endif

#endif
