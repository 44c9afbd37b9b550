/*
 * Serves the library to server.ts, natively and on the Cortex-M4. A request is three words, and
 * then the operation's inputs. Each message back is two words, its kind and a value.
 */
#ifndef NTRU_TESTS_SERVE_H
#define NTRU_TESTS_SERVE_H

#include <stddef.h>

/* Traps if a workspace comes back unwiped, or a failed call leaves output behind. */
_Noreturn void serve(void);

/* ---- What the platform supplies. ---- */

/* Exits, with success, at the end of the input. */
void host_read(void *bytes, size_t length);
void host_write(const void *bytes, size_t length);

/*
 * Gives exactly `bytes`, at an odd address unless `aligned`, and watches their ends. A platform
 * that can trap reads past only one buffer chooses the one at which the int `*countdown` reaches 0.
 */
void *host_allocate(void *countdown, size_t bytes, int aligned);
/* Frees every buffer, and traps if any was overrun. */
void host_release(void);

#endif
