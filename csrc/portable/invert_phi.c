/* Newton's iteration: if a b = 1 modulo 2^k, then b (2 - a b) inverts a modulo 2^2k. */
#include "kem/polynomial.h"
#include "kernels.h"
#include "support/arena.h"
#include "support/bytes.h"

static void subtract_from_two(int16_t *a, const ntru_ring *ring) {
  int16_t mask = (int16_t)(ring->q - 1);
  a[0] = (int16_t)(a[0] - 2);
  for (size_t i = 0, n = ring->n; i < n; i++) a[i] = (int16_t)(-a[i] & mask);
}

size_t ntru_invert_phi_scratch(const ntru_ring *ring) {
  size_t product = ntru_larger(ntru_mul_cyclic_scratch(ring), ntru_mul_cyclic_small_scratch(ring));
  return 2 * ntru_poly_bytes(ring) + ntru_larger(product, ntru_invert2_scratch(ring));
}

void ntru_invert_phi(int16_t *out, const int16_t *a, const ntru_ring *ring, void *scratch) {
  ntru_arena arena = {scratch};
  int16_t *correction = ntru_take_poly(&arena, ring), *previous = ntru_take_poly(&arena, ring);
  int8_t *bits = (int8_t *)previous;

  ntru_invert2(bits, a, ring, arena.next);
  ntru_mul_cyclic_small(correction, a, bits, ring, arena.next);
  subtract_from_two(correction, ring);
  ntru_mul_cyclic_small(out, correction, bits, ring, arena.next);

  for (unsigned precision = 2; precision < ring->q_bits; precision *= 2) {
    ntru_copy(previous, out, 2u * ring->n);
    ntru_mul_cyclic(correction, a, previous, ring, arena.next);
    subtract_from_two(correction, ring);
    ntru_mul_cyclic(out, correction, previous, ring, arena.next);
  }
  ntru_reduce_phi(out, ring);
}
