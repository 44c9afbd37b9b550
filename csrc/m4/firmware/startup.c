#include "board.h"
#include "support/bytes.h"

#define COPROCESSOR_ACCESS (*(volatile uint32_t *)0xE000ED88)

extern uint8_t data_start[], data_end[], data_image[], bss_start[], bss_end[];

int main(void);
void reset(void);

void reset(void) {
  /* The kernels keep operands in the floating-point registers. */
  COPROCESSOR_ACCESS |= 0xFu << 20;
  __asm__ volatile("dsb\n isb" : : : "memory");
  ntru_copy(data_start, data_image, (size_t)(data_end - data_start));
  ntru_zero(bss_start, (size_t)(bss_end - bss_start));
  board_start();
  board_stop(main() == 0);
}

static void fault(void) { board_stop(0); }

/* No interrupt is enabled, and every fault becomes a hard fault. */
__attribute__((section(".vectors"), used)) static const struct {
  uint32_t *stack;
  void (*reset)(void), (*non_maskable)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};
