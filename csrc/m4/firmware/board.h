/* An STM32F4 Discovery board, or QEMU's likeness of one. */
#ifndef NTRU_FIRMWARE_BOARD_H
#define NTRU_FIRMWARE_BOARD_H

#include <stddef.h>
#include <stdint.h>

/* The internal oscillator, which the chip starts on, and at which flash has no wait states. */
#define BOARD_CLOCK_HZ 16000000

/* From the linker script. The spare memory is all that the program does not use. */
extern uint32_t stack_bottom[], stack_top[];
extern uint8_t spare_start[], spare_end[];

void board_start(void);
/* Sleeps for ever, or ends the emulator. */
_Noreturn void board_stop(int success);

/* On pin PA2, at 115200 baud, 8N1. */
void board_print(const char *text);
void board_print_number(uint32_t number);

typedef struct {
  uint32_t cycles; /* 0 under QEMU, which has no cycle counter */
  uint32_t stack_bytes;
} board_cost;

board_cost board_measure(void (*work)(void *), void *context);

#endif
