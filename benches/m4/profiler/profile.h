/*
 * Counts how often control passes from one block of instructions to another, during each call of
 * the functions being watched. The blocks come from plugin.c or from read_trace.c.
 */
#ifndef PROFILE_H
#define PROFILE_H

#include <stdint.h>

typedef struct block block;

/*
 * Both lists are hexadecimal addresses joined by colons. Each call of one of `functions` is
 * reported by itself, and within it the outermost calls of `parts` are kept apart.
 */
void profile_start(const char *output_path, const char *functions, const char *parts);

/* A block of Thumb code, given the first two halfwords at its last instruction. */
block *profile_block(uint32_t start, uint32_t last, uint16_t first_half, uint16_t second_half);

void profile_visit(block *next);

#endif
