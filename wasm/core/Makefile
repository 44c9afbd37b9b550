# The KEM modules. Needs emcc: npm run toolchain -- make -C wasm/core
#
#   kem        build/prebuilt/simd.wasm, scalar.wasm, profiler.wasm, and simd-FAMILY.wasm for each family
#   probe      build/wasm/probe-simd.wasm and probe-scalar.wasm, for tests
#   profilers  build/wasm/profiler-simd.wasm and profiler-scalar.wasm, for benchmarks

include ../../csrc/sources.mk
include $(CSRC)/probe/profile.mk

BUILD := ../../build
STACK_BYTES := 8192

BACKEND_simd := simd128
BACKEND_scalar := scalar
# Strength reduction turns constant offsets, which are free in a load, into additions.
# The kernels say what to unroll and to inline; more of either only makes the download larger.
FLAGS_simd := -O2 -msimd128 -fno-unroll-loops -mllvm -disable-lsr -mllvm -inline-threshold=0 \
  -mllvm -inlinehint-threshold=60
FLAGS_scalar := -O3
COMPILE := $(C_STANDARD) -mbulk-memory -DSTACK_BYTES=$(STACK_BYTES)

# The command that emcc runs to compile. Starting emcc takes longer than compiling most files.
CLANG := $(shell em-config LLVM_ROOT)/clang $(shell emcc --cflags)

# No JavaScript glue. Memory is 15 pages and never grows, so views of it stay valid. The stack lies
# first, so that overflowing it traps.
LINK := -O3 --no-entry -sSTANDALONE_WASM -sERROR_ON_UNDEFINED_SYMBOLS=0 -sINITIAL_MEMORY=983040 \
  -sSTACK_SIZE=$(STACK_BYTES) -Wl,--stack-first

# A family's module holds only that family's sets. Batches choose their family at run time, so the
# other families' files are also left out of the link, which turns the calls to them into traps.
FAMILIES := ntru sntrup ntrulpr
WITHOUT_ntru := streamlined% prime mul_prime invert_prime
WITHOUT_sntrup := hps_hrss mul_cyclic invert_phi recover_h keccak
WITHOUT_ntrulpr := hps_hrss streamlined% batch_invert recover_h

.PHONY: kem probe profilers flags
kem: $(patsubst %,$(BUILD)/prebuilt/%.wasm,simd scalar profiler $(FAMILIES:%=simd-%))
profilers: $(BUILD)/wasm/profiler-simd.wasm $(BUILD)/wasm/profiler-scalar.wasm
probe: $(BUILD)/wasm/probe-simd.wasm $(BUILD)/wasm/probe-scalar.wasm

objects = $(patsubst %,$(BUILD)/wasm/$(1)/%.o,$(subst ../../,,$(2)))

define module
CORE_$(1) := $(call objects,$(1),$(call sources,$(BACKEND_$(1)))) \
  $(wildcard $(addprefix $(CSRC)/,$(FOLDERS_$(BACKEND_$(1)))))

$(BUILD)/wasm/$(1)/%.o: ../../% Makefile
	mkdir -p $$(@D) && $(CLANG) $(COMPILE) $(FLAGS_$(1)) $$(TUNING) $(call includes,$(BACKEND_$(1))) -MMD -MP -c $$< -o $$@

$(BUILD)/prebuilt/$(1).wasm: $(call objects,$(1),wasm/core/kem.c $(KEY_SOURCES)) $$(CORE_$(1))
	mkdir -p $$(@D) && emcc $(LINK) $$(filter %.o,$$^) -o $$@

$(BUILD)/wasm/probe-$(1).wasm: $(call objects,$(1),wasm/core/probe.c $(KERNEL_PROBE)) $$(CORE_$(1))
	emcc $(LINK) --profiling-funcs $$(filter %.o,$$^) -o $$@

# The shipped module's own objects, with a clock round each kernel.
$(BUILD)/wasm/profiler-$(1).wasm: $(call objects,$(1),$(SUBJECT_SOURCES)) $$(CORE_$(1))
	emcc $(LINK) $$(WRAP_KERNELS) $$(filter %.o,$$^) -o $$@
endef

$(foreach name,simd scalar,$(eval $(call module,$(name))))

$(BUILD)/wasm/simd/kem-%.o: kem.c $(call objects,simd,wasm/core/kem.c)
	$(CLANG) $(COMPILE) $(FLAGS_simd) -Oz $(call includes,simd128) -DFAMILY=FAMILY_$* -c $< -o $@

# A family's module is there to be small. These passes shrink it, and leave its speed as it is.
SHRINK := -O2 -sBINARYEN_EXTRA_PASSES=--gufa,--flatten,--rereloop,-Oz,-Oz

# Streamlined NTRU Prime needs Keccak only for seeds, so its module takes a small, slow one.
$(BUILD)/prebuilt/simd-sntrup.wasm: $(call objects,simd,$(SMALL_KECCAK))
$(FAMILIES:%=$(BUILD)/prebuilt/simd-%.wasm): $(BUILD)/prebuilt/simd-%.wasm: \
    $(BUILD)/wasm/simd/kem-%.o $(call objects,simd,$(KEY_SOURCES)) $(CORE_simd)
	mkdir -p $(@D) && emcc $(filter-out -sERROR%,$(LINK)) $(SHRINK) -Wl,--unresolved-symbols=ignore-all \
	  $(foreach o,$(filter %.o,$^),$(if $(filter $(WITHOUT_$*:=.c.o),$(notdir $(o))),,$(o))) -o $@

# These run once or twice in an operation, and have no loop that matters. Each list has the flag
# that makes it smallest.
$(call objects,simd,$(patsubst %,$(CSRC)/%.c,hash/sha3 \
  $(addprefix kem/,api batch batch_invert streamlined_2017))): TUNING := -Os
$(call objects,simd,$(patsubst %,$(CSRC)/%.c,hash/sha512 portable/radix_plan \
  $(addprefix kem/,prime streamlined_core))): TUNING := -Oz
$(foreach name,simd scalar,$(call objects,$(name),wasm/core/kem.c $(KEY_SOURCES) $(SMALL_KECCAK))): \
  TUNING := -Oz

$(BUILD)/prebuilt/profiler.wasm: $(BUILD)/wasm/profiler-simd.wasm
	mkdir -p $(@D) && cp $< $@

flags: ; @echo $(FLAGS_simd)

-include $(wildcard $(BUILD)/wasm/s*/*/*/*.d)
