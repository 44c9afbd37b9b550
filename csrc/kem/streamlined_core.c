#include "kem/streamlined_core.h"

#include "kem/prime.h"
#include "kem/random.h"
#include "kernels.h"
#include "support/constant_time.h"
#include "support/trace.h"

ntru_status ntru_streamlined_draw_g(const ntru_set *set, int8_t *g, const ntru_random *random,
                                    ntru_arena arena) {
  size_t p = set->ring.n;
  uint8_t *bytes = ntru_take(&arena, 4 * p);
  NTRU_TRY(ntru_draw(random, bytes, 4 * p));
  TRACE("coins = random.bytes()", bytes, 4 * p);
  ntru_sample_small(g, bytes, p);
  TRACE("g = sample.small(coins)", g, p);
  return NTRU_OK;
}

ntru_status ntru_streamlined_draw_invertible_g(const ntru_set *set, int8_t *g, int8_t *v,
                                               const ntru_random *random, ntru_arena arena) {
  for (int attempt = 0; attempt < NTRU_ATTEMPTS_AT_G; attempt++) {
    NTRU_TRY(ntru_streamlined_draw_g(set, g, random, arena));
    int invertible = ntru_invert3(v, g, &set->ring, arena.next);
    NTRU_DECLASSIFY(invertible); /* a discarded g says nothing of the next */
    TRACE("v = inverse.R3(g)", v, invertible ? set->ring.n : 0);
    if (invertible) return NTRU_OK;
  }
  return NTRU_RANDOM_STUCK;
}

ntru_status ntru_streamlined_keygen(const ntru_set *set, uint8_t *public_key, uint8_t *secret_key,
                                    ntru_streamlined_writer *write, const ntru_random *random,
                                    ntru_arena arena) {
  const ntru_ring *ring = &set->ring;
  int8_t *g = ntru_take_small(&arena, ring), *v = ntru_take_small(&arena, ring);
  NTRU_TRY(ntru_streamlined_draw_invertible_g(set, g, v, random, arena));
  int8_t *f = ntru_take_small(&arena, ring);
  NTRU_TRY(ntru_draw_short(set, f, random, arena));
  TRACE("f = sample.short(coins)", f, ring->n);

  int16_t *f_q = ntru_take_poly(&arena, ring);
  ntru_arena rest = arena;
  int16_t *three_f = ntru_take_poly(&rest, ring);
  for (size_t i = 0, n = ring->n; i < n; i++) three_f[i] = (int16_t)(3 * f[i]);
  TRACE("3f = map.triple(f)", three_f, ring->n);
  ntru_invert_prime(f_q, three_f, ring, rest.next);
  TRACE("f_q = inverse.Rq(3f)", f_q, ring->n);

  return write(set, public_key, secret_key, &(ntru_streamlined_key){f, g, v, f_q}, random, arena);
}

int16_t *ntru_streamlined_store_secrets(const ntru_set *set, uint8_t *secret_key,
                                        const ntru_streamlined_key *key, ntru_arena *arena) {
  const ntru_ring *ring = &set->ring;
  ntru_pack_small(secret_key, key->f, ring->n);
  ntru_pack_small(secret_key + set->ternary_bytes, key->v, ring->n);
  int16_t *h = ntru_take_poly(arena, ring);
  ntru_mul_prime_small(h, key->f_q, key->g, ring, arena->next);
  TRACE("h = product.Rq(f_q, g)", h, ring->n);
  return h;
}

void ntru_streamlined_encrypt(const ntru_set *set, int16_t *c, const int16_t *h, const int8_t *r,
                              void *scratch) {
  ntru_mul_prime_small(c, h, r, &set->ring, scratch);
  TRACE("hr = product.Rq(h, r)", c, set->ring.n);
  ntru_round(c, &set->ring);
  TRACE("c = map.round(hr)", c, set->ring.n);
}

/* 3 f c = g r + 3 f (the rounding error) over the integers, which is g r modulo 3. */
int16_t ntru_streamlined_decrypt(const ntru_set *set, int8_t *r, const int16_t *c,
                                 const uint8_t *secret_key, ntru_arena arena) {
  const ntru_ring *ring = &set->ring;
  int16_t *cf = ntru_take_poly(&arena, ring);
  int8_t *f = r;
  ntru_unpack_small(f, secret_key, ring->n);
  TRACE("f = decode.small(sk)", f, ring->n);
  ntru_mul_prime_small(cf, c, f, ring, arena.next);
  TRACE("cf = product.Rq(c, f)", cf, ring->n);

  int8_t *e = ntru_take_small(&arena, ring), *v = (int8_t *)cf;
  ntru_trits_from_prime(e, cf, ring);
  TRACE("e = map.triple-mod-3(cf)", e, ring->n);
  ntru_unpack_small(v, secret_key + set->ternary_bytes, ring->n);
  TRACE("v = decode.small(sk)", v, ring->n);
  ntru_mul3(r, e, v, ring, arena.next);
  TRACE("r = product.R3(e, v)", r, ring->n);

  int16_t fails = ntru_nonzero_mask((int16_t)(ntru_weight(r, ring->n) ^ set->weight));
  TRACE_NUMBER("weight = check.weight(r)", !fails);
  return fails;
}

size_t ntru_streamlined_core_bytes(const ntru_set *set, ntru_operation operation) {
  const ntru_ring *ring = &set->ring;
  size_t small = ntru_small_bytes(ring), poly = ntru_poly_bytes(ring);
  size_t product = ntru_mul_prime_small_scratch(ring);
  switch (operation) {
  case NTRU_KEYGEN: {
    size_t drawing = ntru_larger(ntru_short_bytes(ring), ntru_invert3_scratch(ring));
    size_t inverting = 2 * poly + ntru_larger(product, ntru_invert_prime_scratch(ring));
    return 3 * small + ntru_larger(drawing, inverting);
  }
  case NTRU_ENCAPSULATE:
    return small + ntru_larger(ntru_short_bytes(ring), 2 * poly + product);
  default:
    return small + 2 * poly + ntru_larger(product, small + ntru_mul3_scratch(ring));
  }
}
