#ifndef NTRU_KEM_RANDOM_H
#define NTRU_KEM_RANDOM_H

#include "ntru.h"

/* Returns from the calling function unless `call` gives NTRU_OK. */
#define NTRU_TRY(call)                                                                             \
  do {                                                                                             \
    ntru_status tried = (call);                                                                    \
    if (tried != NTRU_OK) return tried;                                                            \
  } while (0)

/* One request to the source. Refuses 32 bytes or more that just repeat one 32-bit word. */
ntru_status ntru_draw(const ntru_random *random, uint8_t *out, size_t length);

#endif
