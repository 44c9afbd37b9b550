# Firmware for the ATmega1284. `make` builds every image into OUT.
# CHECKS adds flags, such as a sanitizer's. Give it an OUT and OBJECTS of its own.
include ../sources.mk

OUT ?= ../../build/prebuilt
OBJECTS ?= ../../build/avr

# int has 16 bits, and avr-gcc 5 warns of every narrowing `+=`, so -Wconversion is left to the others.
FLAGS := -mmcu=atmega1284 -O2 -ffunction-sections -fdata-sections -mstrict-X
CC := avr-gcc $(FLAGS) $(CHECKS) $(filter-out -Wconversion,$(C_STANDARD)) $(call includes,avr)
# Local symbols would record the names of temporary files.
LINK := $(CC) -mrelax -Wl,--gc-sections,--discard-all,--strip-debug

objects = $(patsubst $(CSRC)/%,$(OBJECTS)/%.o,$(1))
HEADERS := $(wildcard $(addprefix $(CSRC)/,*.h */*.h */*.def avr/*.inc avr/*/*.h)) Makefile

LIBRARY_tuned := $(call objects,$(call sources,avr))
LIBRARY_portable := $(call objects,$(call sources,portable) $(CSRC)/avr/widening_products.S)
LIBRARY_product-form := $(LIBRARY_tuned) $(call objects,$(call files_in,avr/product_form))

OPTIONS_product-form := \
  -Wl,--wrap=ntru_streamlined_keygen,--wrap=ntru_streamlined_decrypt

.PHONY: all code-bytes flags
.SECONDARY:
.SECONDEXPANSION:

all: $(patsubst %,$(OUT)/avr-%.elf,tuned portable product-form mod3)

$(OBJECTS)/%.o: $(CSRC)/% $(HEADERS)
	mkdir -p $(@D)
	$(CC) -c $< -o $@

$(OUT)/avr-mod3.elf: firmware/mod3.c $(HEADERS)
	mkdir -p $(@D)
	$(LINK) -Os -Wl,-u,mod3_by_compiler,-u,mod3_constant_time $< -o $@
	chmod -x $@

$(OUT)/avr-%.elf: firmware/main.c $$(LIBRARY_$$*) $(HEADERS)
	mkdir -p $(@D)
	$(LINK) $(OPTIONS_$*) $< $(LIBRARY_$*) -o $@
	chmod -x $@

# make code-bytes BUILD=tuned ROOTS=ntru_sort: the flash that those symbols need, without firmware.
code-bytes: $(LIBRARY_$(BUILD))
	$(LINK) $(OPTIONS_$(BUILD)) -nostartfiles $(ROOTS:%=-Wl,-u,%) $^ -o $(OBJECTS)/part.elf
	avr-size $(OBJECTS)/part.elf | awk 'NR == 2 { print $$1 + $$2 }'

flags:
	echo $(FLAGS)
