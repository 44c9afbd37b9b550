/*
 * The timing leak of Cheng et al. At -Os, avr-gcc turns `% 3` into a call of __udivmodhi4, which
 * takes one cycle more for each 1 in the quotient. benches/avr/mod3-leak.ts calls both functions.
 */
#include "reductions.h"

uint16_t mod3_by_compiler(uint16_t x);
uint16_t mod3_constant_time(uint16_t x);

uint16_t mod3_by_compiler(uint16_t x) { return x % 3; }

uint16_t mod3_constant_time(uint16_t x) { return ntru_avr_mod3(x); }

int main(void) { return 0; }
