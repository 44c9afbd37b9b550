/*
 * Serves the tests under QEMU. A request is four words and the operation's inputs. Each message
 * back is two words, its kind and a value. The last is followed by the operation's outputs.
 */
#include "board.h"
#include "semihosting.h"
#include "support/bytes.h"
#include "tests/kernel_probe.h"

enum { PROBE = NTRU_DECAPSULATE + 1 };
enum { FINISHED, WANTS_RANDOM };
enum { GUARD_BYTES = NTRU_ALIGNMENT, GUARD = 0xA5, MOST_BUFFERS = 5, KERNEL_NAME_BYTES = 32 };

typedef struct {
  uint32_t command, set, pattern, seed;
} request;

static void send(uint32_t kind, uint32_t value) { host_write((uint32_t[]){kind, value}, 8); }

/* Every buffer is followed by a guard, and unless it must be aligned, lies at an odd address. */
typedef struct {
  ntru_arena arena;
  uint8_t *guards[MOST_BUFFERS];
  size_t count;
} memory;

static void *allocate(void *context, size_t bytes, int aligned) {
  memory *m = context;
  uint8_t *buffer = (uint8_t *)ntru_take(&m->arena, 1 + bytes + GUARD_BYTES) + !aligned;
  if ((uint8_t *)m->arena.next > spare_end) board_stop(0);
  __builtin_memset(buffer, GUARD, bytes + GUARD_BYTES);
  m->guards[m->count++] = buffer + bytes;
  return buffer;
}

static void require_all(const uint8_t *bytes, size_t length, uint8_t value) {
  for (size_t i = 0; i < length; i++)
    if (bytes[i] != value) board_stop(0);
}

static void finish(const memory *m, uint32_t value) {
  for (size_t i = 0; i < m->count; i++) require_all(m->guards[i], GUARD_BYTES, GUARD);
  send(FINISHED, value);
}

/* The host answers with a word, which is 0 if the bytes follow. */
static int ask_for_random(void *context, uint8_t *out, size_t length) {
  (void)context;
  int failed;
  send(WANTS_RANDOM, length);
  host_read(&failed, sizeof failed);
  if (!failed) host_read(out, length);
  return failed;
}

static void run_operation(const ntru_set *set, ntru_operation operation, memory *m) {
  static const ntru_random random = {ask_for_random, NULL};
  size_t bytes = ntru_workspace_bytes(set, operation);
  uint8_t *public_key = allocate(m, set->public_key_bytes, 0);
  uint8_t *secret_key = allocate(m, set->secret_key_bytes, 0);
  uint8_t *ciphertext = allocate(m, set->ciphertext_bytes, 0);
  uint8_t *secret = allocate(m, NTRU_SHARED_SECRET_BYTES, 0);
  uint8_t *workspace = allocate(m, bytes, 0);

  if (operation == NTRU_KEYGEN) {
    finish(m, ntru_keygen(set, public_key, secret_key, &random, workspace, bytes));
    host_write(public_key, set->public_key_bytes);
    host_write(secret_key, set->secret_key_bytes);
  } else if (operation == NTRU_ENCAPSULATE) {
    host_read(public_key, set->public_key_bytes);
    finish(m, ntru_encapsulate(set, ciphertext, secret, public_key, &random, workspace, bytes));
    host_write(ciphertext, set->ciphertext_bytes);
    host_write(secret, NTRU_SHARED_SECRET_BYTES);
  } else {
    host_read(ciphertext, set->ciphertext_bytes);
    host_read(secret_key, set->secret_key_bytes);
    finish(m, ntru_decapsulate(set, secret, ciphertext, secret_key, workspace, bytes));
    host_write(secret, NTRU_SHARED_SECRET_BYTES);
  }
  require_all(workspace, bytes, 0);
}

static size_t read_kernel(void) {
  char wanted[KERNEL_NAME_BYTES];
  host_read(wanted, sizeof wanted);
  const char *name;
  for (size_t kernel = 0; (name = ntru_probe_name(kernel)); kernel++)
    for (size_t i = 0; name[i] == wanted[i]; i++)
      if (!name[i]) return kernel;
  board_stop(0);
}

static void run_kernel(const ntru_set *set, const request *r, memory *m) {
  ntru_probe probe;
  ntru_probe_prepare(&probe, set, read_kernel(), r->pattern, r->seed, allocate, m);
  ntru_probe_run(&probe);
  finish(m, ntru_probe_digest(&probe));
}

int main(void) {
  for (;;) {
    request r;
    memory m = {.arena = {spare_start}};
    host_read(&r, sizeof r);
    if (r.command == PROBE) {
      run_kernel(ntru_set_at(r.set), &r, &m);
    } else {
      run_operation(ntru_set_at(r.set), r.command, &m);
    }
  }
}
