# build/bench/simd.wasm and scalar.wasm: the benchmark subjects, over the shipped modules' objects.

.PHONY: subjects
subjects: ../../build/bench/simd.wasm ../../build/bench/scalar.wasm

include ../../wasm/core/Makefile
include ../probe/profile.mk

.SECONDEXPANSION:
$(BUILD)/bench/%.wasm: $(SUBJECT_SOURCES) $(PROBE)/subject.h $$(CORE_$$*)
	mkdir -p $(@D) && emcc $(COMPILE) $(FLAGS_$*) $(call includes,$(BACKEND_$*)) $(LINK) \
	  $(WRAP_KERNELS) $(filter %.c %.o,$^) -o $@

# The benchmarks page profiles the visitor's browser with this one.
.PHONY: prebuilt
prebuilt: $(BUILD)/bench/simd.wasm
	mkdir -p $(BUILD)/prebuilt && cp $< $(BUILD)/prebuilt/profiler.wasm

.PHONY: flags
flags: ; @echo $(FLAGS_simd)
