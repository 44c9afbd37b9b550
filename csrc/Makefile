# Native builds.
#
#   make                  build/native/portable/libntru.a
#   make BACKEND=avx2     build/native/avx2/libntru.a, for processors with AVX2
#
# Give each combination of CC and CFLAGS its own VARIANT, which names the output folder.

include sources.mk

BACKEND ?= portable
VARIANT ?= $(BACKEND)
OUT ?= ../build/native/$(VARIANT)
CFLAGS ?= -O3

ARCH_avx2 := -mavx2 -mbmi -mbmi2 -mpclmul -maes -mfma
FLAGS := $(C_STANDARD) $(ARCH_$(BACKEND)) $(call includes,$(BACKEND)) $(CFLAGS)
object = $(patsubst $(CSRC)/%,$(OUT)/%.o,$(1))
OBJECTS := $(call object,$(call sources,$(BACKEND)))
PROGRAMS := $(basename $(notdir $(wildcard tests/programs/*.c)))

.PHONY: library $(PROGRAMS)
.SECONDARY:
library: $(OUT)/libntru.a
$(PROGRAMS): %: $(OUT)/%

$(OUT)/libntru.a: $(OBJECTS) $(wildcard $(FOLDERS_$(BACKEND)))
	rm -f $@ && $(AR) rcs $@ $(OBJECTS)

$(addprefix $(OUT)/,$(PROGRAMS)): $(OUT)/%: $(OUT)/tests/programs/%.c.o \
    $(call object,$(KERNEL_PROBE)) $(OUT)/libntru.a
	$(CC) $(CFLAGS) $^ -o $@

$(OUT)/%.o: % Makefile
	mkdir -p $(@D) && $(CC) $(FLAGS) -MMD -MP -c $< -o $@

-include $(wildcard $(OUT)/*/*.d $(OUT)/*/*/*.d)
