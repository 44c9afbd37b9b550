/* kernel-digests SEEDS: prints "set kernel pattern seed digest" for every case. */
#include "tests/exact_memory.h"

#include <inttypes.h>
#include <stdio.h>

#include "tests/kernel_probe.h"

static void print_case(const ntru_set *set, size_t kernel, ntru_probe_pattern pattern,
                       uint32_t seed) {
  exact_memory memory = {0};
  ntru_probe probe;
  ntru_probe_prepare(&probe, set, kernel, pattern, seed, exact_allocate, &memory);
  ntru_probe_run(&probe);
  printf("%s %s %d %" PRIu32 " %" PRIu32 "\n", set->name, ntru_probe_name(kernel), pattern, seed,
         ntru_probe_digest(&probe));
  exact_free(&memory);
}

int main(int argc, char **argv) {
  uint32_t seeds = argc > 1 ? (uint32_t)atoi(argv[1]) : 1;
  const ntru_set *set;
  for (size_t i = 0; (set = ntru_set_at(i)); i++) {
    for (size_t kernel = 0; ntru_probe_name(kernel); kernel++) {
      if (!ntru_probe_applies(kernel, set)) continue;
      for (ntru_probe_pattern pattern = 0; pattern < NTRU_PROBE_PATTERNS; pattern++)
        print_case(set, kernel, pattern, 1);
      for (uint32_t seed = 2; seed <= seeds; seed++)
        print_case(set, kernel, NTRU_PROBE_RANDOM, seed);
    }
  }
  return 0;
}
