/*
 * A secret f = f1 f2 + f3 with sparse ternary factors, after Cheng et al.
 *
 * PRODUCT FORM HAS NO SECURITY ANALYSIS. It is here to be measured, and is not one of the library's
 * sets. It also reads memory at secret addresses, which takes constant time only because this chip
 * has no cache.
 */
#ifndef NTRU_AVR_PRODUCT_FORM_H
#define NTRU_AVR_PRODUCT_FORM_H

#include "support/ring.h"

/* A factor of weight w has w coefficients +1 and w coefficients -1. */
#define NTRU_WEIGHT_1 7
#define NTRU_WEIGHT_2 7
#define NTRU_WEIGHT_3 4

/* Each factor lists the positions of its +1s, then those of its -1s. */
typedef struct {
  uint16_t f1[2 * NTRU_WEIGHT_1], f2[2 * NTRU_WEIGHT_2], f3[2 * NTRU_WEIGHT_3];
} ntru_product_form;

/* a f modulo q and x^n - x - 1, centred like a. `scratch` holds four polynomials. */
void ntru_mul_product_form(int16_t *out, const int16_t *a, const ntru_product_form *f,
                           const ntru_ring *ring, void *scratch);

#endif
