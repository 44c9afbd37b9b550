/* Hands each traced array to JavaScript, which copies it. */
#include "support/trace.h"

#include "../boundary.h"

IMPORT(trace) void report(const char *label, ntru_trace_type type, const void *data, size_t count);

void ntru_trace(const char *label, ntru_trace_type type, const void *data, size_t count) {
  report(label, type, data, count);
}
