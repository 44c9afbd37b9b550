/*
 * keys SET...: prints, in hex, the public key that it recovers from a secret key of each set. The
 * key comes from the seed 0, 1, ... 31. Buffers have exactly their documented sizes, for the
 * sanitizers, and the seed is marked undefined, for Valgrind. This links the small Keccak in place
 * of the fast.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/memcheck.h>

#include "keys/public_key.h"
#include "keys/seed.h"

static void require(int condition) {
  if (!condition) abort();
}

static size_t workspace_bytes(const ntru_set *set) {
  size_t most = 0;
  for (int operation = NTRU_KEYGEN; operation <= NTRU_DECAPSULATE; operation++)
    most = ntru_larger(most, ntru_workspace_bytes(set, (ntru_operation)operation));
  return ntru_trial_bytes(set) + most;
}

static void start(ntru_seed_stream *stream, const ntru_set *set) {
  uint8_t input[NTRU_SEED_RATE];
  size_t label = (size_t)sprintf((char *)input, "keygen:%s:", set->name);
  for (uint8_t i = 0; i < 32; i++) input[label + i] = i;
  VALGRIND_MAKE_MEM_UNDEFINED(input + label, 32);
  ntru_seed_start(stream, input, label + 32);
}

static void recover(const ntru_set *set) {
  size_t bytes = workspace_bytes(set);
  uint8_t *pk = malloc(set->public_key_bytes), *sk = malloc(set->secret_key_bytes);
  uint8_t *workspace = calloc(bytes, 1);
  ntru_seed_stream stream;
  start(&stream, set);
  require(!ntru_keygen(set, pk, sk, &(ntru_random){ntru_seed_fill, &stream}, workspace, bytes));

  memset(pk, 0, set->public_key_bytes);
  require(ntru_public_key(set, pk, sk, workspace, bytes));
  VALGRIND_MAKE_MEM_DEFINED(pk, set->public_key_bytes);
  for (size_t i = 0; i < set->public_key_bytes; i++) printf("%02x", pk[i]);
  puts("");

  memset(sk, 0xFF, set->secret_key_bytes);
  VALGRIND_MAKE_MEM_UNDEFINED(sk, set->secret_key_bytes);
  require(!ntru_public_key(set, pk, sk, workspace, bytes));
  for (size_t i = 0; i < bytes; i++) require(!workspace[i]);
  free(pk), free(sk), free(workspace);
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) recover(ntru_find_set(argv[i]));
  return 0;
}
