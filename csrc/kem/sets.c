#include "kem/set.h"

#include "kem/define_sets.h"

static const ntru_set *const sets[] = {
#define NTRU_EACH_SET(name, ...) &ntru_set_##name,
#include "kem/each_set.h"
};

const ntru_set *ntru_set_at(size_t index) {
  return index < sizeof sets / sizeof *sets ? sets[index] : NULL;
}

static int same_text(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  return *a == *b;
}

const ntru_set *ntru_find_set(const char *name) {
  const ntru_set *set;
  for (size_t i = 0; (set = ntru_set_at(i)); i++)
    if (same_text(set->name, name)) break;
  return set;
}

const char *ntru_set_name(const ntru_set *set) { return set->name; }
size_t ntru_public_key_bytes(const ntru_set *set) { return set->public_key_bytes; }
size_t ntru_secret_key_bytes(const ntru_set *set) { return set->secret_key_bytes; }
size_t ntru_ciphertext_bytes(const ntru_set *set) { return set->ciphertext_bytes; }
