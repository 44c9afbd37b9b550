#ifndef NTRU_KEM_HPS_HRSS_SAMPLE_H
#define NTRU_KEM_HPS_HRSS_SAMPLE_H

#include "kem/set.h"

/* The arena that each function below needs. */
size_t ntru_sample_pair_bytes(const ntru_set *set);

/* Each draws two ternary polynomials of degree below n-1 from one request. */
ntru_status ntru_sample_f_g(const ntru_set *set, int8_t *f, int8_t *g, const ntru_random *random,
                            ntru_arena arena);
ntru_status ntru_sample_r_m(const ntru_set *set, int8_t *r, int8_t *m, const ntru_random *random,
                            ntru_arena arena);

#endif
