/*
 * The public interface over standard input and output, a line at a time, with bytes in hex.
 *
 *   keygen SET | batch SET COUNT | encapsulate SET PK | decapsulate SET CT SK
 *
 * Each request for randomness prints "random LENGTH" and reads the bytes, or "fail". The answer is
 * "STATUS OUTPUT...". Every buffer has exactly its documented size, at an odd address.
 */
#include "tests/exact_memory.h"

#include <stdio.h>
#include <string.h>

#include "ntru.h"

static exact_memory memory;

static uint8_t *buffer(size_t length) {
  return memset(exact_allocate(&memory, length, 0), 0xA5, length);
}

/* Returns 0 if the next word is not `length` bytes of hex. */
static int read_hex(uint8_t *out, size_t length) {
  static char word[1 << 16];
  if (scanf("%65535s", word) != 1 || strlen(word) != 2 * length || !strcmp(word, "fail")) return 0;
  for (size_t i = 0; i < length; i++)
    out[i] = (uint8_t)strtoul((char[]){word[2 * i], word[2 * i + 1], 0}, NULL, 16);
  return 1;
}

static uint8_t *read_input(size_t length) {
  uint8_t *input = buffer(length);
  if (!read_hex(input, length)) abort();
  return input;
}

static void print_hex(const uint8_t *bytes, size_t length) {
  putchar(' ');
  for (size_t i = 0; i < length; i++) printf("%02x", bytes[i]);
}

static int ask_for_random(void *context, uint8_t *out, size_t length) {
  (void)context;
  printf("random %zu\n", length);
  fflush(stdout);
  return !read_hex(out, length);
}

static const ntru_random source = {ask_for_random, NULL};

static uint8_t *workspace(size_t length) { return memset(buffer(length), 0x5A, length); }

static void require_wiped(const uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++)
    if (bytes[i]) abort();
}

static void make_keys(const ntru_set *set, int batched) {
  size_t count = 1;
  if (batched && scanf("%zu", &count) != 1) abort();
  size_t pk_bytes = count * ntru_public_key_bytes(set),
         sk_bytes = count * ntru_secret_key_bytes(set);
  size_t size = batched ? ntru_keygen_batch_workspace_bytes(set, count)
                        : ntru_workspace_bytes(set, NTRU_KEYGEN);
  uint8_t *pk = buffer(pk_bytes), *sk = buffer(sk_bytes), *work = workspace(size);
  printf("%d", batched ? ntru_keygen_batch(set, pk, sk, count, &source, work, size)
                       : ntru_keygen(set, pk, sk, &source, work, size));
  require_wiped(work, size);
  print_hex(pk, pk_bytes);
  print_hex(sk, sk_bytes);
}

static void encapsulate(const ntru_set *set) {
  size_t size = ntru_workspace_bytes(set, NTRU_ENCAPSULATE);
  uint8_t *pk = read_input(ntru_public_key_bytes(set)), *ct = buffer(ntru_ciphertext_bytes(set));
  uint8_t *ss = buffer(NTRU_SHARED_SECRET_BYTES), *work = workspace(size);
  printf("%d", ntru_encapsulate(set, ct, ss, pk, &source, work, size));
  require_wiped(work, size);
  print_hex(ct, ntru_ciphertext_bytes(set));
  print_hex(ss, NTRU_SHARED_SECRET_BYTES);
}

static void decapsulate(const ntru_set *set) {
  size_t size = ntru_workspace_bytes(set, NTRU_DECAPSULATE);
  uint8_t *ct = read_input(ntru_ciphertext_bytes(set)),
          *sk = read_input(ntru_secret_key_bytes(set));
  uint8_t *ss = buffer(NTRU_SHARED_SECRET_BYTES), *work = workspace(size);
  printf("%d", ntru_decapsulate(set, ss, ct, sk, work, size));
  require_wiped(work, size);
  print_hex(ss, NTRU_SHARED_SECRET_BYTES);
}

int main(void) {
  char command[16], name[32];
  while (scanf("%15s %31s", command, name) == 2) {
    const ntru_set *set = ntru_find_set(name);
    if (!set) abort();
    if (!strcmp(command, "encapsulate"))
      encapsulate(set);
    else if (!strcmp(command, "decapsulate"))
      decapsulate(set);
    else
      make_keys(set, !strcmp(command, "batch"));
    putchar('\n');
    fflush(stdout);
    exact_free(&memory);
  }
  return 0;
}
