/* tests/serve.h under QEMU. A guard follows each buffer, and memory ends just after one of them. */
#include "board.h"
#include "support/arena.h"
#include "tests/serve.h"

enum { GUARD_BYTES = NTRU_ALIGNMENT, GUARD = 0xA5, MOST_BUFFERS = 4 };

static uint8_t *free_start = spare_start, *free_end = spare_end;
static struct {
  const uint8_t *start, *end;
} guards[MOST_BUFFERS];
static size_t count;

void *host_allocate(void *countdown, size_t bytes, int aligned) {
  uint8_t *buffer, *end;
  if ((*(int *)countdown)-- == 0) {
    end = free_end;
    buffer = free_end -= aligned ? ntru_padded(bytes) : bytes;
  } else {
    buffer = free_start + !aligned;
    end = free_start += ntru_padded(1 + bytes + GUARD_BYTES);
  }
  if (free_start > free_end) board_stop(0);
  __builtin_memset(buffer + bytes, GUARD, (size_t)(end - buffer) - bytes);
  guards[count].start = buffer + bytes;
  guards[count++].end = end;
  return buffer;
}

void host_release(void) {
  for (; count > 0; count--)
    for (const uint8_t *byte = guards[count - 1].start; byte < guards[count - 1].end; byte++)
      if (*byte != GUARD) board_stop(0);
  free_start = spare_start, free_end = spare_end;
}

int main(void) { serve(); }
