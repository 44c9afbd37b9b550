#include "keys/public_key.h"

#include "keys/seed.h"
#include "support/bytes.h"
#include "support/constant_time.h"

/* An exchange needs every part of a secret key to be right, except the rejection key. */
static int exchanges(const ntru_set *set, const uint8_t *public_key, const uint8_t *secret_key,
                     uint8_t *workspace, size_t workspace_bytes) {
  uint8_t *sent = workspace, *received = sent + NTRU_SHARED_SECRET_BYTES;
  uint8_t *ciphertext = received + NTRU_SHARED_SECRET_BYTES;
  size_t own = ntru_trial_bytes(set), rest = workspace_bytes - own;

  /* The trial's secret protects nothing, and an empty seed makes the verdict repeatable. */
  ntru_seed_stream stream;
  ntru_seed_start(&stream, workspace, 0);
  const ntru_random random = {ntru_seed_fill, &stream};

  unsigned fault = ntru_encapsulate(set, ciphertext, sent, public_key, &random, sent + own, rest);
  fault |= ntru_decapsulate(set, received, ciphertext, secret_key, sent + own, rest);
  for (size_t i = 0; i < NTRU_SHARED_SECRET_BYTES; i++) fault |= sent[i] ^ received[i];
  ntru_wipe(workspace, own);

  int16_t fails = ntru_nonzero_mask((int16_t)fault);
  NTRU_DECLASSIFY(fails); /* the verdict is the public result, and every real key passes */
  return !fails;
}

int ntru_public_key(const ntru_set *set, uint8_t *public_key, const uint8_t *secret_key,
                    uint8_t *workspace, size_t workspace_bytes) {
  if (set->ring.shape == NTRU_CYCLIC) {
    ntru_recover_h(set, public_key, secret_key, workspace);
  } else {
    /* NTRU Prime keeps a copy, after a in LPRime and after f and 1/g in the others. */
    size_t offset = (set->family == NTRU_LPRIME ? 1u : 2u) * set->ternary_bytes;
    ntru_copy(public_key, secret_key + offset, set->public_key_bytes);
  }
  return exchanges(set, public_key, secret_key, workspace, workspace_bytes);
}
