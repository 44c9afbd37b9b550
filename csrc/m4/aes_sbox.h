/* The S-box on bit planes, by Boyar and Peralta's circuit of 115 gates. Plane k holds bit k. */
#ifndef NTRU_M4_AES_SBOX_H
#define NTRU_M4_AES_SBOX_H

#include "dsp.h"

/* Leaves out the S-box's constant, 0x63. */
INLINE void substitute(uint32_t p[8]) {
  /* Into a tower of fields. */
  uint32_t y14 = p[4] ^ p[2], y13 = p[7] ^ p[1], y9 = p[7] ^ p[4], y8 = p[7] ^ p[2];
  uint32_t y0 = p[0], middle = p[6] ^ p[5], y1 = middle ^ y0, y12 = y13 ^ y14;
  uint32_t y4 = y1 ^ p[4], y2 = y1 ^ p[7], y5 = y1 ^ p[1], y3 = y5 ^ y8;
  uint32_t shared = p[3] ^ y12, y15 = shared ^ p[2], y20 = shared ^ p[6];
  uint32_t y6 = y15 ^ y0, y10 = y15 ^ middle, y11 = y20 ^ y9, y7 = y0 ^ y11;
  uint32_t y17 = y10 ^ y11, y16 = middle ^ y11;

  /* The norm, in GF(16). */
  uint32_t m0 = y12 & y15, m1 = y13 & y16, m2 = y9 & y11;
  uint32_t c0 = m2 ^ (y14 & y17), c1 = m2 ^ (y8 & y10);
  uint32_t n0 = (y3 & y6) ^ m0 ^ c0 ^ y20, n1 = (y4 & y0) ^ m0 ^ c1 ^ y10 ^ y8;
  uint32_t n2 = (y5 & y1) ^ m1 ^ c0 ^ y13 ^ y16, n3 = (y2 & y7) ^ m1 ^ c1 ^ p[7] ^ y16;

  /* Its inverse. */
  uint32_t n01 = n0 ^ n1, n02 = n0 & n2, d = n3 ^ n02;
  uint32_t i0 = (n01 & d) ^ n1, i1 = ((n1 ^ n02) & (n2 ^ n3)) ^ n3, e = n3 & (d ^ i1);
  uint32_t i2 = e ^ n2 ^ i1, i3 = n01 ^ (i0 & (d ^ e));

  /* Times each half of the operand. */
  uint32_t i12 = i1 ^ i2, z0 = i12 & y15, z9 = i12 & y12;
  uint32_t z1 = i2 & y6, z10 = i2 & y3, z2 = i1 & y0, z11 = i1 & y4;
  uint32_t i03 = i0 ^ i3, z3 = i03 & y16, z12 = i03 & y13;
  uint32_t z4 = i3 & y1, z13 = i3 & y5, z5 = i0 & y7, z14 = i0 & y2;
  uint32_t i01 = i0 ^ i1, i23 = i2 ^ i3, all = i01 ^ i23;
  uint32_t z6 = i01 & y11, z15 = i01 & y9, z7 = all & y17, z16 = all & y14;
  uint32_t z8 = i23 & y10, z17 = i23 & y8;

  /* Back out of the tower, and through the affine map. */
  uint32_t a = z15 ^ z16, b = z5 ^ z13, c = z0 ^ z3, f = z2 ^ z12 ^ c, g = z4 ^ a;
  uint32_t h = z3 ^ z6 ^ z7, j = z7 ^ z8 ^ g, k = z9 ^ z10 ^ g;
  uint32_t l = z4 ^ h, m = z14 ^ f ^ j, n = z1 ^ k;
  p[7] = h ^ k;
  p[5] = z16 ^ z17 ^ l ^ m;
  p[4] = c ^ n;
  p[6] = l ^ p[4];
  p[3] = z2 ^ z5 ^ n;
  p[2] = z10 ^ z11 ^ m;
  p[1] = z12 ^ b ^ j;
  p[0] = b ^ a ^ f;
}

#endif
