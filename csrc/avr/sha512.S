; The SHA-512 compression function (FIPS 180-4), a byte at a time.
;
; The frame holds the 80 schedule words, last first, and above them a ... h. A round moves that window
; down one word and writes the new a over the schedule word it has just used, so nothing is copied.
#include "hash/sha512_rounds.h"
#include "macros.inc"

#define FRAME_WORDS (80 + 8)

#define SUM 2    /* eight registers */
#define TERM 10  /* eight registers */
#define BYTE r18
#define OTHER r19
#define FACTORS 20 /* three registers */
#define THIRD r23
#define COUNT r24

; TERM ^= byte `index` of a word, moved right by `bits`. A multiplication by a power of two leaves the
; two pieces of a shifted byte in r1 and r0.
.macro MOVE_BYTE index, bits, factor, wraps
  .set .Lhigh, \index - \bits / 8
  .if \bits % 8 == 0
    eor TERM + (.Lhigh & 7), BYTE
  .else
    mul BYTE, \factor
    .if \wraps || .Lhigh >= 0
      eor TERM + (.Lhigh & 7), r1
    .endif
    .if \wraps || .Lhigh >= 1
      eor TERM + ((.Lhigh - 1) & 7), r0
    .endif
  .endif
.endm

.macro SIGMA_BYTE base, offset, first, second, third, third_wraps
  ldd BYTE, \base + \offset + .Li
  MOVE_BYTE .Li, \first, FACTORS, 1
  MOVE_BYTE .Li, \second, (FACTORS + 1), 1
  MOVE_BYTE .Li, \third, (FACTORS + 2), \third_wraps
.endm

; SUM += the XOR of two rotations of a word, and of a third rotation or shift.
.macro ADD_SIGMA base, offset, first, second, third, third_wraps
  EACH 2, clr TERM + .Li
  EACH 3, movw TERM + 2 + 2 * .Li, TERM
  ldi FACTORS, lo8(256 >> (\first % 8))
  ldi FACTORS + 1, lo8(256 >> (\second % 8))
  ldi FACTORS + 2, lo8(256 >> (\third % 8))
  EACH 8, SIGMA_BYTE \base, \offset, \first, \second, \third, \third_wraps
  WIDE 8, add, adc, SUM, TERM
.endm

.macro ADD_BYTE fetch:vararg
  \fetch
  .if .Li == 0
    add SUM, BYTE
  .else
    adc SUM + .Li, BYTE
  .endif
.endm

; SUM += the word whose byte .Li the statement leaves in BYTE, without touching the carry.
.macro ADD_WORD fetch:vararg
  EACH 8, ADD_BYTE \fetch
.endm

; Offsets from Y during a round.
#define W 0
#define A 8
#define B 16
#define C 24
#define D 32
#define E 40
#define F 48
#define G 56

; g ^ (e & (f ^ g))
.macro CHOOSE
  ldd BYTE, Y + F + .Li
  ldd OTHER, Y + G + .Li
  ldd THIRD, Y + E + .Li
  eor BYTE, OTHER
  and BYTE, THIRD
  eor BYTE, OTHER
.endm

; b ^ ((a ^ b) & (c ^ b))
.macro MAJORITY
  ldd BYTE, Y + A + .Li
  ldd OTHER, Y + B + .Li
  ldd THIRD, Y + C + .Li
  eor BYTE, OTHER
  eor THIRD, OTHER
  and BYTE, THIRD
  eor BYTE, OTHER
.endm

; Moves the stack pointer to Y. The instruction after the write to SREG still runs uninterrupted.
.macro SET_STACK
  in r0, SREG
  cli
  out SPH, YL + 1
  out SREG, r0
  out SPL, YL
.endm

.macro ADD_TO pointer, amount
  subi \pointer, lo8(-(\amount))
  sbci \pointer + 1, hi8(-(\amount))
.endm

; X: the next block. Y: the frame. r25: blocks to go, at most 255 in the chip's memory.
FUNCTION ntru_sha512_compress
  tst r20
  brne . + 2
  ret
  SAVE 2, 17
  push r25
  push r24
  movw XL, r22
  mov r25, r20
  in YL, SPL
  in YL + 1, SPH
  ADD_TO YL, (-8 * FRAME_WORDS)
  SET_STACK
  ADD_TO YL, (8 * FRAME_WORDS + 1)

.Lblock:                          ; Y is just above the frame, where the state's address is
  EACH 2, ldd ZL + .Li, Y + .Li
  ADD_TO ZL, 64
  ldi COUNT, 64
1:
  ld BYTE, -Z
  st -Y, BYTE
  dec COUNT
  brne 1b
  ldi COUNT, 128                  ; storing downwards also turns big-endian words round
1:
  ld BYTE, X+
  st -Y, BYTE
  dec COUNT
  brne 1b

  movw ZL, YL
  ADD_TO ZL, (8 * 14)             ; word t-15 is at Z, and word t-1 at Y
  ldi COUNT, 64
1:
  EACH 8, ldd SUM + .Li, Z + 8 + .Li
  ADD_SIGMA Z, 0, 1, 8, 7, 0
  ADD_WORD ldd BYTE, Y + 48 + .Li
  ADD_SIGMA Y, 8, 19, 61, 6, 0
  EACH 8, st -Y, SUM + 7 - .Li
  sbiw ZL, 8
  dec COUNT
  FAR_BRNE 1b

  ADD_TO YL, (8 * 80)
  ldi ZL, lo8(round_constants)
  ldi ZL + 1, hi8(round_constants)
  ldi COUNT, 80
1:
  EACH 8, ldd SUM + .Li, Y + 56 + .Li   ; h, before it goes out of reach
  sbiw YL, 8
  ADD_WORD lpm BYTE, Z+
  ADD_WORD ldd BYTE, Y + W + .Li
  ADD_WORD CHOOSE
  ADD_SIGMA Y, E, 14, 18, 41, 1
  EACH 8, ldd TERM + .Li, Y + D + .Li
  WIDE 8, add, adc, TERM, SUM
  EACH 8, std Y + D + .Li, TERM + .Li
  ADD_WORD MAJORITY
  ADD_SIGMA Y, A, 28, 34, 39, 1
  EACH 8, std Y + W + .Li, SUM + .Li
  dec COUNT
  FAR_BRNE 1b

  movw ZL, YL
  ADD_TO ZL, (8 * FRAME_WORDS)
  EACH 2, ldd .Li, Z + .Li
  movw ZL, r0
  ldi COUNT, 8
1:
  EACH 8, ldd SUM + .Li, Z + .Li
  ADD_WORD ld BYTE, Y+
  EACH 8, st Z+, SUM + .Li
  dec COUNT
  brne 1b
  ADD_TO YL, (8 * 80)
  dec r25
  FAR_BRNE .Lblock

  movw ZL, YL                     ; wipe the frame
  ldi COUNT, FRAME_WORDS
1:
  EACH 8, st -Z, r25
  dec COUNT
  brne 1b
  adiw YL, 1
  SET_STACK
  RESTORE 2, 17
RETURN ntru_sha512_compress

; These stay in flash.
.section .progmem.sha512, "a", @progbits
round_constants:
  .quad NTRU_SHA512_ROUNDS
