/* An STM32F407. Its further 64 kB of core-coupled memory is left to the application. */
MEMORY {
  flash (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
  ram (rw) : ORIGIN = 0x20000000, LENGTH = 128K
}

ENTRY(reset)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text .text.*) } > flash
  .rodata : { *(.rodata .rodata.*) } > flash

  /* The stack comes first, so that an overflow faults instead of overwriting data. */
  .stack (NOLOAD) : { stack_bottom = .; . += 8K; stack_top = .; } > ram
  .data : ALIGN(4) { data_start = .; *(.data .data.*) data_end = .; } > ram AT > flash
  data_image = LOADADDR(.data);
  .bss (NOLOAD) : { bss_start = .; *(.bss .bss.*) . = ALIGN(32); bss_end = .; } > ram

  spare_start = bss_end;
  spare_end = ORIGIN(ram) + LENGTH(ram);

  /DISCARD/ : { *(.ARM.exidx*) }
}
