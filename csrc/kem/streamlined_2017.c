/*
 * Streamlined NTRU Prime as first published, in 2017. It reports an invalid ciphertext.
 *
 *   public key   h = g/(3f)
 *   secret key   f || 1/g modulo 3 || public key
 *   ciphertext   the first half of SHA-512(r) || Round(h r); the second half is the shared secret
 */
#include "hash/sha512.h"
#include "kem/groups_2017.h"
#include "kem/prime.h"
#include "kem/random.h"
#include "kem/streamlined_core.h"
#include "kernels.h"
#include "support/bytes.h"
#include "support/constant_time.h"
#include "support/trace.h"

ntru_status ntru_streamlined_2017_write_key(const ntru_set *set, uint8_t *public_key,
                                            uint8_t *secret_key, const ntru_streamlined_key *key,
                                            const ntru_random *random, ntru_arena arena) {
  (void)random; /* there is no rejection key */
  int16_t *h = ntru_streamlined_store_secrets(set, secret_key, key, &arena);
  ntru_encode_groups(public_key, h, &ntru_centred_groups, &set->ring);
  TRACE("pk = encode.groups(h)", public_key, set->public_key_bytes);
  ntru_copy(secret_key + ntru_streamlined_public_key_offset(set), public_key,
            set->public_key_bytes);
  TRACE("sk = encode.secret-key(f, v, pk)", secret_key, set->secret_key_bytes);
  return NTRU_OK;
}

static ntru_status keygen(const ntru_set *set, uint8_t *public_key, uint8_t *secret_key,
                          const ntru_random *random, ntru_arena arena) {
  return ntru_streamlined_keygen(set, public_key, secret_key, ntru_streamlined_2017_write_key,
                                 random, arena);
}

/* The ciphertext and the shared secret that r determines. */
static void seal(const ntru_set *set, uint8_t *ciphertext, uint8_t *shared_secret, const int8_t *r,
                 const uint8_t *public_key, ntru_arena arena) {
  const ntru_ring *ring = &set->ring;
  int16_t *h = ntru_take_poly(&arena, ring), *c = ntru_take_poly(&arena, ring);
  ntru_decode_groups(h, public_key, &ntru_centred_groups, ring);
  TRACE("h = decode.groups(pk)", h, ring->n);
  ntru_streamlined_encrypt(set, c, h, r, arena.next);
  ntru_encode_groups(ciphertext + NTRU_HASH_BYTES, c, &ntru_rounded_groups, ring);
  TRACE("c_bytes = encode.groups-rounded(c)", ciphertext + NTRU_HASH_BYTES, set->rounded_bytes);

  uint8_t *packed_r = (uint8_t *)h, *hash = (uint8_t *)c;
  ntru_pack_small(packed_r, r, ring->n);
  TRACE("r_bytes = encode.small(r)", packed_r, set->ternary_bytes);
  ntru_sha512(hash, 2 * NTRU_HASH_BYTES, NULL, 0, packed_r, set->ternary_bytes);
  ntru_copy(ciphertext, hash, NTRU_HASH_BYTES);
  TRACE("confirm = hash.first-half(r_bytes)", ciphertext, NTRU_HASH_BYTES);
  ntru_copy(shared_secret, hash + NTRU_HASH_BYTES, NTRU_SHARED_SECRET_BYTES);
  TRACE("ss = hash.second-half(r_bytes)", shared_secret, NTRU_SHARED_SECRET_BYTES);
}

static ntru_status encapsulate(const ntru_set *set, uint8_t *ciphertext, uint8_t *shared_secret,
                               const uint8_t *public_key, const ntru_random *random,
                               ntru_arena arena) {
  int8_t *r = ntru_take_small(&arena, &set->ring);
  TRACE("pk = input.public-key()", public_key, set->public_key_bytes);
  NTRU_TRY(ntru_draw_short(set, r, random, arena));
  TRACE("r = sample.short(coins)", r, set->ring.n);
  seal(set, ciphertext, shared_secret, r, public_key, arena);
  TRACE("ct = encode.join(confirm, c_bytes)", ciphertext, set->ciphertext_bytes);
  return NTRU_OK;
}

static ntru_status decapsulate(const ntru_set *set, uint8_t *shared_secret,
                               const uint8_t *ciphertext, const uint8_t *secret_key,
                               ntru_arena arena) {
  const ntru_ring *ring = &set->ring;
  const uint8_t *public_key = secret_key + ntru_streamlined_public_key_offset(set);
  uint8_t *expected = ntru_take(&arena, set->ciphertext_bytes);
  int8_t *r = ntru_take_small(&arena, ring);
  ntru_arena rest = arena;
  int16_t *c = ntru_take_poly(&rest, ring);
  TRACE("sk = input.secret-key()", secret_key, set->secret_key_bytes);
  TRACE("ct = input.ciphertext()", ciphertext, set->ciphertext_bytes);
  ntru_decode_groups(c, ciphertext + NTRU_HASH_BYTES, &ntru_rounded_groups, ring);
  TRACE("c = decode.groups-rounded(ct)", c, ring->n);
  int16_t invalid = ntru_streamlined_decrypt(set, r, c, secret_key, rest);

  TRACE("pk = decode.bytes(sk)", public_key, set->public_key_bytes);
  seal(set, expected, shared_secret, r, public_key, arena);
  invalid |= ntru_check_sealed(set, expected, ciphertext);
  for (size_t i = 0; i < NTRU_SHARED_SECRET_BYTES; i++) shared_secret[i] &= (uint8_t)~invalid;
  TRACE("ss = map.zero-if-invalid(ss)", shared_secret, NTRU_SHARED_SECRET_BYTES);
  NTRU_DECLASSIFY(invalid); /* the verdict is this scheme's public result */
  return (ntru_status)(NTRU_INVALID_CIPHERTEXT & invalid);
}

static size_t workspace_bytes(const ntru_set *set, ntru_operation operation) {
  size_t expected = operation == NTRU_DECAPSULATE ? ntru_padded(set->ciphertext_bytes) : 0;
  return expected + ntru_streamlined_core_bytes(set, operation);
}

const ntru_scheme ntru_streamlined_2017 = {workspace_bytes, keygen, encapsulate, decapsulate};
