/*
 * The KEM module's entry points. JavaScript writes an operation's inputs to `io`, calls it with a
 * set's index, reads the outputs from `io`, and calls `wipe`.
 *
 *   keygen        writes all the public keys, then all the secret keys
 *   encapsulate   reads the public key; writes the ciphertext and the secret after it
 *   decapsulate   reads the ciphertext and the secret key; writes the secret after them
 *   public_key    reads the secret key that follows a public key's place; writes the public key
 *   seed          reads a label and a seed, whose stream replaces the import until `wipe`
 *
 * A site may host a worker script of an earlier release, which calls the first three and `wipe`,
 * and supplies the one import. So those keep their meanings.
 */
#include "kem/set.h"
#include "keys/public_key.h"
#include "keys/seed.h"
#include "support/bytes.h"

#include "boundary.h"

/* For 32 keys of the largest set. Pages that a smaller set never touches cost nothing. */
static uint8_t io[180 * 1024], workspace[640 * 1024];

/* A module for one family leaves the other rows out, and the linker then drops their schemes. */
enum { FAMILY_all, FAMILY_ntru, FAMILY_sntrup, FAMILY_ntrulpr };
#ifndef FAMILY
#define FAMILY FAMILY_all
#endif
#define ROW(family, name)                                                                          \
  FAMILY == FAMILY_all || FAMILY == FAMILY_##family ? &ntru_set_##name : NULL,
#define HPS(name, ...) ROW(ntru, name)
#define HRSS HPS
#define STREAMLINED(name, ...) ROW(sntrup, name)
#define STREAMLINED_2017 STREAMLINED
#define LPRIME(name, ...) ROW(ntrulpr, name)
static const ntru_set *const sets[] = {
#include "sets/sets.def"
};

IMPORT(random) int fill_from_host(void *context, uint8_t *out, size_t length);
static ntru_seed_stream stream;
static ntru_random source = {fill_from_host, &stream};

EXPORT(io, uint8_t *, (void)) { return io; }

EXPORT(seed, void, (size_t length)) {
  ntru_seed_start(&stream, io, length);
  source.fill = ntru_seed_fill;
}

EXPORT(keygen, ntru_status, (size_t index, size_t count)) {
  const ntru_set *set = sets[index];
  size_t public_bytes = count * ntru_public_key_bytes(set);
  if (public_bytes + count * ntru_secret_key_bytes(set) > sizeof io)
    return NTRU_WORKSPACE_TOO_SMALL;
  if (count == 1)
    return ntru_keygen(set, io, io + public_bytes, &source, workspace, sizeof workspace);
  return ntru_keygen_batch(set, io, io + public_bytes, count, &source, workspace, sizeof workspace);
}

EXPORT(encapsulate, ntru_status, (size_t index)) {
  const ntru_set *set = sets[index];
  uint8_t *ciphertext = io + ntru_public_key_bytes(set);
  return ntru_encapsulate(set, ciphertext, ciphertext + ntru_ciphertext_bytes(set), io, &source,
                          workspace, sizeof workspace);
}

EXPORT(decapsulate, ntru_status, (size_t index)) {
  const ntru_set *set = sets[index];
  uint8_t *secret_key = io + ntru_ciphertext_bytes(set);
  return ntru_decapsulate(set, secret_key + ntru_secret_key_bytes(set), io, secret_key, workspace,
                          sizeof workspace);
}

/* Returns 0 if the bytes are no secret key of the set. */
EXPORT(public_key, int, (size_t index)) {
  const ntru_set *set = sets[index];
  return ntru_public_key(set, io, io + ntru_public_key_bytes(set), workspace, sizeof workspace);
}

/* From the linker. */
extern uint8_t __stack_low[];

/* The operation has wiped its workspace. This wipes what it spilled to the stack, `io` and the
 * seed. */
EXPORT(wipe, void, (size_t io_bytes)) {
  ntru_wipe(__stack_low, STACK_BYTES);
  ntru_wipe(io, io_bytes);
  ntru_wipe(&stream, sizeof stream);
  source.fill = fill_from_host;
}

/* FNV-1a, continued over an operation's result and the part of `io` that two key pairs fill. */
static uint32_t add_outputs(uint32_t checksum, size_t index, uint32_t result) {
  size_t bytes = 2u * sets[index]->public_key_bytes + 2u * sets[index]->secret_key_bytes;
  checksum += result;
  for (size_t i = 0; i < bytes; i++) checksum = (checksum ^ io[i]) * 16777619;
  return checksum;
}

/*
 * Runs every operation of a set, after `seed`, and returns a checksum of the outputs. Each one
 * reads what the last left in `io`. So public_key makes a valid exchange, and the last step is
 * given a ciphertext and a key that do not belong together, which it rejects.
 */
EXPORT(self_check, uint32_t, (size_t index)) {
  uint32_t checksum = add_outputs(0, index, export_keygen(index, 2));
  checksum = add_outputs(checksum, index, export_keygen(index, 1));
  checksum = add_outputs(checksum, index, (uint32_t)export_public_key(index));
  checksum = add_outputs(checksum, index, export_encapsulate(index));
  return add_outputs(checksum, index, export_decapsulate(index));
}
