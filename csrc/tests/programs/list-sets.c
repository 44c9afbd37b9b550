/* Prints the parameter table as TypeScript. */
#include <stdio.h>

#include "kem/set.h"

int main(void) {
  static const char *const families[] = {
      [NTRU_HPS] = "ntru-hps",
      [NTRU_HRSS] = "ntru-hrss",
      [NTRU_STREAMLINED] = "streamlined-ntru-prime",
      [NTRU_STREAMLINED_2017] = "streamlined-ntru-prime",
      [NTRU_LPRIME] = "ntru-lprime",
  };
  const ntru_set *set;
  puts("// name, family, n, q, and the bytes of a public key, a secret key and a ciphertext");
  puts("export const setTable = [");
  for (size_t i = 0; (set = ntru_set_at(i)); i++)
    printf("  ['%s', '%s', %d, %d, %d, %d, %d],\n", set->name, families[set->family], set->ring.n,
           set->ring.q, set->public_key_bytes, set->secret_key_bytes, set->ciphertext_bytes);
  puts("] as const;");
  return 0;
}
