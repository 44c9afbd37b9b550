/* The KEMs with their trace hooks on, and randomness from a seed. Nothing here is secret. */
#include "hash/sha3.h"
#include "kem/set.h"
#include "support/bytes.h"
#include "support/trace.h"

#include "../boundary.h"

#define MOST_SEED_BYTES 256

/* JavaScript writes to `inputs` the seed, then a public key, or a ciphertext and a secret key. */
static uint8_t inputs[8 * 1024], outputs[8 * 1024], workspace[64 * 1024];

EXPORT(teach_scheme_inputs, uint8_t *, (void)) { return inputs; }

/* Request k of an operation is SHAKE256(operation || k || seed). Links depend on this for ever. */
typedef struct {
  uint8_t operation, request;
  size_t seed_bytes;
} seeded;

static int expand_seed(void *context, uint8_t *out, size_t length) {
  seeded *source = context;
  uint8_t message[2 + MOST_SEED_BYTES] = {source->operation, source->request++};
  ntru_copy(message + 2, inputs, source->seed_bytes);
  ntru_shake256(out, length, message, 2 + source->seed_bytes);
  return 0;
}

EXPORT(teach_expand_seed, void,
       (uint8_t operation, uint8_t request, size_t seed_bytes, size_t length)) {
  expand_seed(&(seeded){operation, request, seed_bytes}, outputs, length);
  TRACE("bytes", outputs, length);
}

EXPORT(teach_scheme, void, (int toy, size_t index, ntru_operation operation, size_t seed_bytes)) {
  const ntru_set *set = toy ? ntru_toy_set_at(index) : ntru_set_at(index);
  const ntru_random random = {expand_seed, &(seeded){(uint8_t)operation, 0, seed_bytes}};
  const uint8_t *in = inputs + seed_bytes;
  ntru_status status;
  if (operation == NTRU_KEYGEN)
    status = ntru_keygen(set, outputs, outputs + set->public_key_bytes, &random, workspace,
                         sizeof workspace);
  else if (operation == NTRU_ENCAPSULATE)
    status = ntru_encapsulate(set, outputs, outputs + set->ciphertext_bytes, in, &random, workspace,
                              sizeof workspace);
  else
    status =
        ntru_decapsulate(set, outputs, in, in + set->ciphertext_bytes, workspace, sizeof workspace);
  TRACE_NUMBER("status", status);
  TRACE_NUMBER("weight", set->weight);
  TRACE("tau", set->tau, 4);
}
