#include "kem/prime.h"

#include "hash/sha512.h"
#include "kem/random.h"
#include "kernels.h"
#include "support/bytes.h"
#include "support/constant_time.h"
#include "support/trace.h"

void ntru_prime_hash(uint8_t *out, uint8_t domain, const uint8_t *head, size_t head_length,
                     const uint8_t *tail, size_t tail_length) {
  uint8_t start[1 + NTRU_HASH_BYTES];
  start[0] = domain;
  if (head_length) ntru_copy(start + 1, head, head_length);
  ntru_sha512(out, NTRU_HASH_BYTES, start, 1 + head_length, tail, tail_length);
  ntru_wipe(start, sizeof start);
}

void ntru_hash_public_key(const ntru_set *set, uint8_t *pk_hash, const uint8_t *public_key) {
  ntru_prime_hash(pk_hash, NTRU_HASH_PUBLIC_KEY, NULL, 0, public_key, set->public_key_bytes);
  TRACE("pk_hash = hash.public-key(pk)", pk_hash, NTRU_HASH_BYTES);
}

int16_t ntru_check_sealed(const ntru_set *set, const uint8_t *expected, const uint8_t *ciphertext) {
  size_t body_bytes = (size_t)set->ciphertext_bytes - NTRU_HASH_BYTES;
  int hash_is_first = set->family == NTRU_STREAMLINED_2017;
  size_t body = hash_is_first ? NTRU_HASH_BYTES : 0, hash = hash_is_first ? 0 : body_bytes;
  int16_t body_differs = ntru_differ_mask(expected + body, ciphertext + body, body_bytes);
  TRACE_NUMBER("same_body = check.re-encryption(c_bytes, ct)", !body_differs);
  int16_t hash_differs = ntru_differ_mask(expected + hash, ciphertext + hash, NTRU_HASH_BYTES);
  TRACE_NUMBER("same_hash = check.confirmation(confirm, ct)", !hash_differs);
  return body_differs | hash_differs;
}

void ntru_prime_session_key(const ntru_set *set, uint8_t *shared_secret, uint8_t *key,
                            const uint8_t *rejection_key, const uint8_t *ciphertext,
                            int16_t invalid) {
  size_t length = set->family == NTRU_LPRIME ? set->message_bytes : NTRU_HASH_BYTES;
  ntru_copy_if(key, rejection_key, length, invalid);
  TRACE(set->family == NTRU_LPRIME ? "key = map.select(r, rho)"
                                   : "key = map.select(r_hash, rho_hash)",
        key, length);
  uint8_t domain = (uint8_t)(NTRU_HASH_SESSION + invalid); /* NTRU_HASH_REJECTION if invalid */
  ntru_prime_hash(shared_secret, domain, key, length, ciphertext, set->ciphertext_bytes);
  TRACE("ss = hash.session(key, ct)", shared_secret, NTRU_SHARED_SECRET_BYTES);
}

size_t ntru_short_bytes(const ntru_ring *ring) {
  return ntru_words_bytes(ring) + ntru_sort_scratch(ring->n);
}

void ntru_short_from_words(const ntru_set *set, int8_t *out, int32_t *words, void *scratch) {
  uint32_t flip = set->family == NTRU_STREAMLINED_2017 ? 0 : UINT32_C(1) << 31;
  ntru_tag_short(words, set->ring.n, set->weight, flip);
  ntru_sort(words, set->ring.n, scratch);
  ntru_untag_short(out, words, set->ring.n);
}

ntru_status ntru_draw_short(const ntru_set *set, int8_t *out, const ntru_random *random,
                            ntru_arena arena) {
  int32_t *words = ntru_take_words(&arena, &set->ring);
  NTRU_TRY(ntru_draw(random, (uint8_t *)words, 4u * set->ring.n));
  TRACE("coins = random.bytes()", (uint8_t *)words, 4u * set->ring.n);
  ntru_short_from_words(set, out, words, arena.next);
  return NTRU_OK;
}

void ntru_encode_centred(uint8_t *out, int16_t *a, const ntru_ring *ring) {
  ntru_to_digits(a, ring, 1);
  ntru_radix_encode(out, a, ring->n, ring->q);
}

void ntru_decode_centred(int16_t *out, const uint8_t *bytes, const ntru_ring *ring) {
  ntru_radix_decode(out, bytes, ring->n, ring->q);
  ntru_from_digits(out, ring, 1);
}

void ntru_encode_rounded(uint8_t *out, int16_t *a, const ntru_ring *ring) {
  ntru_to_digits(a, ring, 3);
  ntru_radix_encode(out, a, ring->n, ntru_rounded_modulus(ring));
}

void ntru_decode_rounded(int16_t *out, const uint8_t *bytes, const ntru_ring *ring) {
  ntru_radix_decode(out, bytes, ring->n, ntru_rounded_modulus(ring));
  ntru_from_digits(out, ring, 3);
}
