/* The halves of NTRU key generation on either side of its inversions, which a batch shares. */
#ifndef NTRU_KEM_HPS_HRSS_H
#define NTRU_KEM_HPS_HRSS_H

#include "kem/set.h"

/* Draws f, G = 3g or 3(x-1)g, and the rejection key, which goes straight into the secret key. */
ntru_status ntru_hps_hrss_draw_key(const ntru_set *set, int8_t *f, int8_t *G, uint8_t *secret_key,
                                   const ntru_random *random, ntru_arena arena);

/* f_3 = 1/f modulo 3; f_q = 1/f and G_q = 1/G modulo q. All are inverses modulo Phi. */
typedef struct {
  const int8_t *f, *G, *f_3;
  const int16_t *f_q, *G_q;
} ntru_hps_hrss_key;

void ntru_hps_hrss_write_key(const ntru_set *set, uint8_t *public_key, uint8_t *secret_key,
                             const ntru_hps_hrss_key *key, ntru_arena arena);

#endif
