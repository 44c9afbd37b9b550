/* Hands each traced array to JavaScript, which copies it. */
#include "support/trace.h"

__attribute__((import_module("watcher"), import_name("trace"))) void
watcher_trace(const char *label, ntru_trace_type type, const void *data, size_t count);

void ntru_trace(const char *label, ntru_trace_type type, const void *data, size_t count) {
  watcher_trace(label, type, data, count);
}
