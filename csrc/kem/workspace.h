/* The caller's workspace, which may have any alignment. */
#ifndef NTRU_KEM_WORKSPACE_H
#define NTRU_KEM_WORKSPACE_H

#include "support/arena.h"

#define NTRU_ALIGNMENT_SLACK (NTRU_ALIGNMENT - 1)

static inline ntru_arena ntru_arena_in(void *workspace) {
  return (ntru_arena){(uint8_t *)workspace + (-(uintptr_t)workspace & NTRU_ALIGNMENT_SLACK)};
}

#endif
