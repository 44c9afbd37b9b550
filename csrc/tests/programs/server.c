/* serve.h on standard input and output. Heap blocks have no slack, for AddressSanitizer's sake. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>

#include "support/ring.h"
#include "tests/serve.h"

static void *blocks[4];
static size_t count;

void host_read(void *bytes, size_t length) {
  fflush(stdout);
  if (fread(bytes, 1, length, stdin) < length) exit(EXIT_SUCCESS);
}

void host_write(const void *bytes, size_t length) { fwrite(bytes, 1, length, stdout); }

void *host_allocate(void *countdown, size_t bytes, int aligned) {
  (void)countdown;
  if (posix_memalign(&blocks[count], NTRU_ALIGNMENT, bytes + !aligned)) abort();
  return (uint8_t *)blocks[count++] + !aligned;
}

void host_release(void) {
  while (count) free(blocks[--count]);
}

int main(void) { serve(); }
