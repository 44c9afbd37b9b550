/* Prints the parameter table as TypeScript. */
#include <stdio.h>

#include "kem/set.h"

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
  for (size_t i = 0; (set = set_at(i)); i++)
    printf("  ['%s', '%s', %d, %d, %d, %d, %d],\n", set->name, families[set->family], set->ring.n,
           set->ring.q, set->public_key_bytes, set->secret_key_bytes, set->ciphertext_bytes);
  puts("] as const;");
}

int main(void) {
  puts("// name, family, n, q, and the bytes of a public key, a secret key and a ciphertext");
  print_table("setTable", ntru_set_at);
  print_table("toySetTable", ntru_toy_set_at);
  return 0;
}
