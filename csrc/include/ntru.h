/*
 * NTRU and NTRU Prime key encapsulation.
 *
 * The library is freestanding: it has no heap and no mutable globals, so any number of threads may
 * use it at once. The caller supplies randomness, and a workspace of any alignment, in which the
 * library wipes all that it used before it returns. Buffers have exactly the lengths given here and
 * must not overlap, and no argument may be NULL.
 *
 * When a call fails, its outputs are zero. They are not secret, so every status must be checked.
 */
#ifndef NTRU_H
#define NTRU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define NTRU_MUST_CHECK __attribute__((warn_unused_result))
#else
#define NTRU_MUST_CHECK
#endif

#define NTRU_SHARED_SECRET_BYTES 32

/* Later releases may add failures. */
typedef enum {
  NTRU_OK = 0,
  /* The random source reported a failure. */
  NTRU_RANDOM_FAILED = 1,
  /* The random source repeats itself: its output would give no key, or a weak one. */
  NTRU_RANDOM_STUCK = 2,
  /* Only from sntrup4591761. The other sets answer a wrong ciphertext with an unrelated secret. */
  NTRU_INVALID_CIPHERTEXT = 3,
  /* The workspace is smaller than the operation asks for. */
  NTRU_WORKSPACE_TOO_SMALL = 4
} ntru_status;

typedef enum { NTRU_KEYGEN = 0, NTRU_ENCAPSULATE = 1, NTRU_DECAPSULATE = 2 } ntru_operation;

/* `fill` writes `length` secret, uniform bytes and returns 0, or returns anything else to fail. */
typedef struct {
  int (*fill)(void *context, uint8_t *out, size_t length);
  void *context;
} ntru_random;

/*
 * A parameter set, such as "sntrup761". Looking one up links every scheme. To link only one,
 * declare it by its name, as in `extern const ntru_set ntru_set_sntrup761;`, and pass its address.
 */
typedef struct ntru_set ntru_set;

/* NULL for an unknown name. */
const ntru_set *ntru_find_set(const char *name);
/* The sets in turn, from index 0; NULL past the last. The order may change between releases. */
const ntru_set *ntru_set_at(size_t index);

const char *ntru_set_name(const ntru_set *set);
size_t ntru_public_key_bytes(const ntru_set *set);
size_t ntru_secret_key_bytes(const ntru_set *set);
size_t ntru_ciphertext_bytes(const ntru_set *set);

/* Depends on the back end, and may change between releases: ask, do not assume. */
size_t ntru_workspace_bytes(const ntru_set *set, ntru_operation operation);

NTRU_MUST_CHECK
ntru_status ntru_keygen(const ntru_set *set, uint8_t *public_key, uint8_t *secret_key,
                        const ntru_random *random, void *workspace, size_t workspace_bytes);

NTRU_MUST_CHECK
ntru_status ntru_encapsulate(const ntru_set *set, uint8_t *ciphertext, uint8_t *shared_secret,
                             const uint8_t *public_key, const ntru_random *random, void *workspace,
                             size_t workspace_bytes);

NTRU_MUST_CHECK
ntru_status ntru_decapsulate(const ntru_set *set, uint8_t *shared_secret, const uint8_t *ciphertext,
                             const uint8_t *secret_key, void *workspace, size_t workspace_bytes);

/*
 * `count` key pairs, laid end to end, at a fraction of the cost: up to 32 of them share each
 * inversion. LPRime inverts nothing, and gains nothing. The randomness may be drawn in another
 * order than `count` calls of ntru_keygen would draw it.
 */
size_t ntru_keygen_batch_workspace_bytes(const ntru_set *set, size_t count);

NTRU_MUST_CHECK
ntru_status ntru_keygen_batch(const ntru_set *set, uint8_t *public_keys, uint8_t *secret_keys,
                              size_t count, const ntru_random *random, void *workspace,
                              size_t workspace_bytes);

#undef NTRU_MUST_CHECK

#ifdef __cplusplus
}
#endif

#endif
