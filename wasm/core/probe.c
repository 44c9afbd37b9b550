/* The kernel probe as a module, for tests and benchmarks. It is not shipped. */
#include "tests/kernel_probe.h"

#include "boundary.h"

static _Alignas(NTRU_ALIGNMENT) uint8_t memory[512 * 1024];
static ntru_probe probe;

/* The address of a C string, or 0 past the last kernel. */
EXPORT(kernel_name, const char *, (size_t kernel)) { return ntru_probe_name(kernel); }

/* Returns 0, and prepares nothing, if the set does not use the kernel. */
EXPORT(prepare, int, (size_t index, size_t kernel, ntru_probe_pattern pattern, uint32_t seed)) {
  const ntru_set *set = ntru_set_at(index);
  if (!ntru_probe_applies(kernel, set)) return 0;
  ntru_probe_prepare(&probe, set, kernel, pattern, seed, ntru_probe_take, &(ntru_arena){memory});
  return 1;
}

EXPORT(run, void, (size_t times)) {
  while (times--) ntru_probe_run(&probe);
}

EXPORT(digest, uint32_t, (void)) { return ntru_probe_digest(&probe); }
