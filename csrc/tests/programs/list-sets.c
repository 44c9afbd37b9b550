/* Prints the parameter table as TypeScript, having checked the lengths that its rows state. */
#include <stdio.h>
#include <stdlib.h>

#include "kem/prime.h"
#include "portable/radix_plan.h"

static void check_length(const ntru_set *set, const char *what, uint16_t modulus, int stated) {
  ntru_radix_pass passes[NTRU_RADIX_MAX_PASSES];
  const ntru_radix_pass *final = passes + ntru_radix_plan(passes, set->ring.n, modulus);
  int bytes = final->offset + final->last_bytes;
  if (bytes == stated) return;
  fprintf(stderr, "sets.def: %s polynomial of %s has %d bytes, not %d.\n", what, set->name, bytes,
          stated);
  exit(EXIT_FAILURE);
}

static void check_lengths(const ntru_set *set) {
  if (set->family == NTRU_STREAMLINED)
    check_length(set, "an encoded", set->ring.q, set->public_key_bytes);
  if (set->family == NTRU_STREAMLINED || set->family == NTRU_LPRIME)
    check_length(set, "a rounded", ntru_rounded_modulus(&set->ring), set->rounded_bytes);
}

static void print_table(const char *name, const ntru_set *(*set_at)(size_t)) {
  static const char *const families[] = {
      [NTRU_HPS] = "ntru-hps",
      [NTRU_HRSS] = "ntru-hrss",
      [NTRU_STREAMLINED] = "streamlined-ntru-prime",
      [NTRU_STREAMLINED_2017] = "streamlined-ntru-prime",
      [NTRU_LPRIME] = "ntru-lprime",
  };
  const ntru_set *set;
  printf("export const %s = [\n", name);
  for (size_t i = 0; (set = set_at(i)); i++) {
    check_lengths(set);
    printf("  ['%s', '%s', %d, %d, %d, %d, %d],\n", set->name, families[set->family], set->ring.n,
           set->ring.q, set->public_key_bytes, set->secret_key_bytes, set->ciphertext_bytes);
  }
  puts("] as const;");
}

int main(void) {
  puts("// name, family, n, q, and the bytes of a public key, a secret key and a ciphertext");
  print_table("setTable", ntru_set_at);
  print_table("toySetTable", ntru_toy_set_at);
  return 0;
}
