/*
 * The output has, for each call, lines of "edge PART START LAST NEXT COUNT" and then one of
 * "return FUNCTION". All but COUNT are addresses in hexadecimal; PART is 0 outside the parts.
 */
#include "profile.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEEPEST_CALL = 1024 };

typedef struct edge {
  const block *from;
  uint32_t to, part;
  uint64_t count;
  struct edge *sibling, *next_counted;
} edge;

struct block {
  uint32_t start, last, end;
  bool calls, jumps_indirectly, starts_function, starts_part;
  edge *edges;
};

/* A watched call lasts until fewer than `depth` return addresses are pending. */
typedef struct {
  uint32_t entry;
  size_t depth;
} activation;

static FILE *output;
static const char *watched_functions, *watched_parts;
static uint32_t return_addresses[DEEPEST_CALL];
static size_t depth;
static activation function, part;
static block *previous;
static edge *counted;

static void fail(const char *reason) {
  fprintf(stderr, "profiler: %s\n", reason);
  _Exit(1);
}

static void *allocate(size_t bytes) {
  void *memory = calloc(1, bytes);
  if (!memory) fail("out of memory");
  return memory;
}

static bool listed(const char *list, uint32_t address) {
  for (char *rest; *list; list = rest + (*rest != '\0'))
    if (strtoul(list, &rest, 16) == address) return true;
  return false;
}

void profile_start(const char *output_path, const char *functions, const char *parts) {
  output = fopen(output_path, "w");
  if (!output) fail("cannot write the profile");
  watched_functions = functions;
  watched_parts = parts;
}

block *profile_block(uint32_t start, uint32_t last, uint16_t first_half, uint16_t second_half) {
  bool is_wide = first_half >= 0xe800;
  bool is_bl = (first_half & 0xf800) == 0xf000 && (second_half & 0xd000) == 0xd000;
  bool is_blx = (first_half & 0xff87) == 0x4780;
  bool is_bx_or_mov = (first_half & 0xff87) == 0x4700 || (first_half & 0xff87) == 0x4687;
  bool loads_pc = (first_half & 0xff00) == 0xbd00 ||
                  ((first_half & 0xfe50) == 0xe810 && second_half >= 0x8000) ||
                  ((first_half & 0xff70) == 0xf850 && second_half >= 0xf000);
  block *made = allocate(sizeof *made);
  *made = (block){.start = start,
                  .last = last,
                  .end = last + (is_wide ? 4 : 2),
                  .calls = is_bl || is_blx,
                  .jumps_indirectly = is_bx_or_mov || loads_pc,
                  .starts_function = listed(watched_functions, start),
                  .starts_part = listed(watched_parts, start)};
  return made;
}

static void count_edge(block *from, uint32_t to) {
  edge *e = from->edges;
  while (e && (e->to != to || e->part != part.entry)) e = e->sibling;
  if (!e) {
    e = allocate(sizeof *e);
    *e = (edge){.from = from, .to = to, .part = part.entry, .sibling = from->edges};
    from->edges = e;
  }
  if (e->count++ == 0) {
    e->next_counted = counted;
    counted = e;
  }
}

static void report_call(void) {
  for (; counted; counted = counted->next_counted) {
    fprintf(output, "edge %x %x %x %x %" PRIu64 "\n", counted->part, counted->from->start,
            counted->from->last, counted->to, counted->count);
    counted->count = 0;
  }
  fprintf(output, "return %x\n", function.entry);
  fflush(output);
}

static void follow_call_or_return(const block *from, uint32_t to) {
  if (from->calls && to != from->end) {
    if (depth == DEEPEST_CALL) fail("calls nest too deeply");
    return_addresses[depth++] = from->end;
  } else if (from->jumps_indirectly && depth > 0 && to == return_addresses[depth - 1]) {
    depth--;
  }
}

void profile_visit(block *next) {
  if (function.entry) count_edge(previous, next->start);
  if (previous) follow_call_or_return(previous, next->start);
  previous = next;

  if (part.entry && depth < part.depth) part.entry = 0;
  if (function.entry && depth < function.depth) {
    report_call();
    function.entry = 0;
  }
  if (!function.entry && next->starts_function) function = (activation){next->start, depth};
  if (function.entry && !part.entry && next->starts_part) part = (activation){next->start, depth};
}
