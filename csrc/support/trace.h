/*
 * Hooks through which the teaching module watches the C. They compile to nothing elsewhere.
 *
 * TRACE(label, data, count) reports an array that was just computed. A scheme's labels read
 * "result = kind.variant(operand, ...)", and each operand is the latest result of that name.
 */
#ifndef NTRU_SUPPORT_TRACE_H
#define NTRU_SUPPORT_TRACE_H

#include <stddef.h>
#include <stdint.h>

#ifdef NTRU_TRACE

typedef enum {
  NTRU_TRACE_BYTES,
  NTRU_TRACE_INT8,
  NTRU_TRACE_INT16,
  NTRU_TRACE_INT32,
  NTRU_TRACE_INT64
} ntru_trace_type;

/* Supplied by whoever is watching, and must copy what it keeps. */
void ntru_trace(const char *label, ntru_trace_type type, const void *data, size_t count);

#define NTRU_TRACE_TYPE_OF(data)                                                                   \
  _Generic(*(data),                                                                                \
      uint8_t: NTRU_TRACE_BYTES,                                                                   \
      int8_t: NTRU_TRACE_INT8,                                                                     \
      int16_t: NTRU_TRACE_INT16,                                                                   \
      int32_t: NTRU_TRACE_INT32,                                                                   \
      int64_t: NTRU_TRACE_INT64)

#define TRACE(label, data, count) ntru_trace(label, NTRU_TRACE_TYPE_OF(data), data, count)

#else

#define TRACE(label, data, count) ((void)0)

#endif

#define TRACE_NUMBER(label, value) TRACE(label, &(int32_t){(int32_t)(value)}, 1)

#endif
