/* A key exchange with the static library. Usage: exchange [SET] */
#include <ntru.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int read_random(void *file, uint8_t *out, size_t length) {
  return fread(out, 1, length, file) == length ? 0 : -1;
}

static void require(int condition, const char *problem) {
  if (condition) return;
  fprintf(stderr, "%s\n", problem);
  exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
  const ntru_set *set = ntru_find_set(argc > 1 ? argv[1] : "sntrup761");
  require(set != NULL, "There is no such parameter set.");

  FILE *urandom = fopen("/dev/urandom", "rb");
  require(urandom != NULL, "Could not open /dev/urandom.");
  setbuf(urandom, NULL); /* Keeps secret bytes out of the stream's buffer. */
  const ntru_random random = {read_random, urandom};

  /* One workspace, as large as the largest need, serves all three operations. */
  size_t size = 0;
  for (int operation = NTRU_KEYGEN; operation <= NTRU_DECAPSULATE; operation++) {
    size_t needed = ntru_workspace_bytes(set, (ntru_operation)operation);
    if (needed > size) size = needed;
  }
  void *workspace = malloc(size);
  uint8_t *public_key = malloc(ntru_public_key_bytes(set));
  uint8_t *secret_key = malloc(ntru_secret_key_bytes(set));
  uint8_t *ciphertext = malloc(ntru_ciphertext_bytes(set));
  require(workspace && public_key && secret_key && ciphertext, "Out of memory.");

  uint8_t alice[NTRU_SHARED_SECRET_BYTES], bob[NTRU_SHARED_SECRET_BYTES];
  ntru_status status = ntru_keygen(set, public_key, secret_key, &random, workspace, size);
  require(status == NTRU_OK, "Key generation failed.");
  status = ntru_encapsulate(set, ciphertext, bob, public_key, &random, workspace, size);
  require(status == NTRU_OK, "Encapsulation failed.");
  status = ntru_decapsulate(set, alice, ciphertext, secret_key, workspace, size);
  require(status == NTRU_OK, "Decapsulation failed.");

  require(memcmp(alice, bob, sizeof alice) == 0, "The secrets differ.");
  printf("%s: a key of %zu bytes, a ciphertext of %zu, and the secrets match\n", ntru_set_name(set),
         ntru_public_key_bytes(set), ntru_ciphertext_bytes(set));

  free(ciphertext);
  free(secret_key);
  free(public_key);
  free(workspace);
  fclose(urandom);
  return EXIT_SUCCESS;
}
