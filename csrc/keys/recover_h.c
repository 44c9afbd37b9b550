/*
 * An NTRU secret key holds 1/h modulo Phi, after f and 1/f. Inverting that gives h only modulo Phi,
 * and the public key is the one such h whose coefficients sum to 0, which is a multiple of x - 1.
 * So h = (x - 1) / ((x - 1)/h), with the inverse taken modulo Phi and the last product in full.
 */
#include "kem/workspace.h"
#include "kernels.h"
#include "keys/public_key.h"
#include "support/bytes.h"

/* In place, modulo q and x^n - 1, for a reduced modulo Phi. Does not read coefficient n-1. */
static void times_x_minus_1(int16_t *a, const ntru_ring *ring) {
  int16_t previous = a[ring->n - 1] = 0;
  for (size_t i = 0; i < ring->n; i++) {
    int16_t current = a[i];
    a[i] = (int16_t)((previous - current) & (ring->q - 1));
    previous = current;
  }
}

void ntru_recover_h(const ntru_set *set, uint8_t *public_key, const uint8_t *secret_key,
                    void *workspace) {
  const ntru_ring *ring = &set->ring;
  size_t needed = ntru_workspace_bytes(set, NTRU_KEYGEN);
  ntru_arena arena = ntru_arena_in(workspace, needed);
  int16_t *h_inverse = ntru_take_poly(&arena, ring), *h = ntru_take_poly(&arena, ring);
  ntru_unpack_bits(h_inverse, secret_key + 2u * set->ternary_bytes, ring->n - 1u, ring->q_bits);
  times_x_minus_1(h_inverse, ring);
  ntru_invert_phi(h, h_inverse, ring, arena.next);
  times_x_minus_1(h, ring);
  ntru_pack_bits(public_key, h, ring->n - 1u, ring->q_bits);
  ntru_wipe(workspace, needed);
}
