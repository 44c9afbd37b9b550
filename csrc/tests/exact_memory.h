/* Heap blocks with no slack at the end, so that AddressSanitizer sees any overrun. */
#ifndef NTRU_TESTS_EXACT_MEMORY_H
#define NTRU_TESTS_EXACT_MEMORY_H

#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>

#include "support/ring.h"

typedef struct {
  void *blocks[8];
  size_t count;
} exact_memory;

/* Unless `aligned`, the block is at an odd address. */
static inline void *exact_allocate(void *memory, size_t bytes, int aligned) {
  exact_memory *owner = memory;
  void **block = &owner->blocks[owner->count++];
  if (posix_memalign(block, NTRU_ALIGNMENT, bytes + !aligned)) abort();
  return (uint8_t *)*block + !aligned;
}

static inline void exact_free(exact_memory *memory) {
  while (memory->count) free(memory->blocks[--memory->count]);
}

#endif
