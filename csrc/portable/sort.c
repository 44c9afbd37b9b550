/*
 * Batcher's merge exchange (Knuth, The Art of Computer Programming, Algorithm 5.2.2M): a network,
 * so which words are compared depends on the count alone.
 */
#include "kernels.h"
#include "support/trace.h"

static void order(int32_t *low, int32_t *high) {
  uint32_t a = (uint32_t)*low, b = (uint32_t)*high, differ = a ^ b, gap = b - a;
  /* The top bit of b - a, corrected for overflow, says whether b < a. */
  uint32_t swap = 0 - ((gap ^ (differ & (gap ^ b))) >> 31);
  __asm__("" : "+r"(swap));
  *low = (int32_t)(a ^ (swap & differ));
  *high = (int32_t)(b ^ (swap & differ));
}

/* Orders words i and i + distance, for each i with i & bit == side. */
static void layer(int32_t *words, size_t count, size_t bit, size_t side, size_t distance) {
  for (size_t i = side; i + distance < count; i = ((i + 1) & bit) == side ? i + 1 : i + 1 + bit)
    order(words + i, words + i + distance);
  TRACE("sort.layer", ((int32_t[]){(int32_t)bit, (int32_t)side, (int32_t)distance}), 3);
  TRACE("sort.words", words, count);
}

size_t ntru_sort_scratch(size_t count) {
  (void)count;
  return 0;
}

void ntru_sort(int32_t *words, size_t count, void *scratch) {
  (void)scratch;
  size_t top = 1;
  while (2 * top < count) top *= 2;
  TRACE("sort.start", words, count);
  for (size_t bit = top; bit > 0; bit /= 2) {
    layer(words, count, bit, 0, bit);
    for (size_t reach = top; reach > bit; reach /= 2) layer(words, count, bit, bit, reach - bit);
  }
}
