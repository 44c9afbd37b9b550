/*
 * read-trace OUTPUT FUNCTIONS PARTS: feeds the profile from the log of `-d in_asm,exec,nochain`.
 * It checks the plugin, and stands in for it where QEMU cannot load it.
 */
#include "profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 20 };

/* A block is known by where its translation lies, since one address may have several. */
typedef struct {
  unsigned long long translation;
  block *block;
} slot;

static slot *slot_of(unsigned long long translation) {
  static slot slots[SLOTS];
  size_t i = (translation >> 6) % SLOTS;
  while (slots[i].block && slots[i].translation != translation) i = (i + 1) % SLOTS;
  slots[i].translation = translation;
  return &slots[i];
}

int main(int argc, char **argv) {
  if (argc != 4) return EXIT_FAILURE;
  profile_start(argv[1], argv[2], argv[3]);

  char line[1024];
  unsigned start = 0, last = 0;
  unsigned short halves[2] = {0};
  unsigned long long translation;
  int listed = 0;
  block *announced = NULL; /* Has run, unless the next line says that QEMU stopped before it. */
  while (fgets(line, sizeof line, stdin)) {
    if (sscanf(line, "Trace %*d: %llx", &translation) == 1) {
      slot *known = slot_of(translation);
      if (listed) known->block = profile_block(start, last, halves[0], halves[1]);
      listed = 0;
      if (!known->block) return EXIT_FAILURE;
      if (announced) profile_visit(announced);
      announced = known->block;
    } else if (strncmp(line, "Stopped execution", 17) == 0) {
      announced = NULL;
    } else if (sscanf(line, "0x%x: %hx %hx", &last, &halves[0], &halves[1]) >= 2) {
      if (listed++ == 0) start = last;
    }
  }
  if (announced) profile_visit(announced);
  return EXIT_SUCCESS;
}
