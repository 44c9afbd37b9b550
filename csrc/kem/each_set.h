/* Expands NTRU_EACH_SET(name, ...) for every row of the table, whatever its family. */
#define HPS NTRU_EACH_SET
#define HRSS NTRU_EACH_SET
#define STREAMLINED NTRU_EACH_SET
#define STREAMLINED_2017 NTRU_EACH_SET
#define LPRIME NTRU_EACH_SET
#include "kem/sets.def"
#undef NTRU_EACH_SET
