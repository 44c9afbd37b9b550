# Native builds.
#
#   make                  build/native/portable/libntru.a
#   make BACKEND=avx2     build/native/avx2/libntru.a, for processors with AVX2
#   make BACKEND=neon     build/native/neon/libntru.a, for AArch64
#
# Give each combination of CC and CFLAGS its own VARIANT, which names the output folder.

include sources.mk

BACKEND ?= portable
VARIANT ?= $(BACKEND)
# A variant with the same compiler and flags, whose objects this one shares.
OBJECTS_OF ?= $(VARIANT)
CFLAGS ?= -O3
OUT := ../build/native/$(VARIANT)
OBJECT_FOLDER := ../build/native/$(OBJECTS_OF)

$(if $(filter $(BACKEND),portable avx2 neon scalar simd128 teaching),, \
  $(error BACKEND must be portable, avx2 or neon))

FLAGS := $(C_STANDARD) $(ARCH_$(BACKEND)) $(call includes,$(BACKEND)) $(CFLAGS)
object = $(patsubst $(CSRC)/%,$(OBJECT_FOLDER)/%.o,$(1))
OBJECTS := $(call object,$(call sources,$(BACKEND)))
VECTOR_OBJECTS := $(filter $(call object,$(call files_in,vector avx2 simd128)),$(OBJECTS))

.SECONDARY:
.PHONY: library
library: $(OUT)/libntru.a $(if $(wildcard sizes/$(BACKEND).h),$(OUT)/ntru_size_table.h)

$(OUT)/ntru_size_table.h: sizes/$(BACKEND).h
	mkdir -p $(@D) && cp $< $@

$(OUT)/libntru.a: $(OBJECTS) $(wildcard $(FOLDERS_$(BACKEND)))
	mkdir -p $(@D) && rm -f $@ && $(AR) rcs $@ $(OBJECTS)

$(OBJECT_FOLDER)/%.o: % Makefile
	mkdir -p $(@D) && $(CC) $(FLAGS) $(VECTOR_FLAGS) -MMD -MP -c $< -o $@

ifeq ($(BACKEND),avx2)
# Reading immintrin.h takes longer than compiling most kernels, so it is read once.
$(VECTOR_OBJECTS): VECTOR_FLAGS := -include $(OUT)/intrinsics.h
$(VECTOR_OBJECTS): | $(OUT)/intrinsics.h.gch
PRECOMPILED := immintrin.h $(if $(findstring -fsanitize,$(CFLAGS)),tests/no_unrolling.h)
$(OUT)/intrinsics.h.gch: Makefile tests/no_unrolling.h
	mkdir -p $(@D) && printf '#include <%s>\n' $(PRECOMPILED) > $(basename $@)
	$(CC) $(FLAGS) -x c-header -c $(basename $@) -o $@
else ifeq ($(BACKEND),simd128)
$(VECTOR_OBJECTS): VECTOR_FLAGS := -msse4.1 -Itests/x86 -Wno-unknown-pragmas
endif

# The programs of the tests.

PROGRAMS := $(basename $(notdir $(wildcard tests/programs/*.c)))
.PHONY: $(PROGRAMS) teaching-algorithms
$(PROGRAMS) teaching-algorithms: %: $(OUT)/%

$(OUT)/server: $(call object,$(TEST_SERVER))
$(addprefix $(OUT)/,$(filter-out secret-flow keys,$(PROGRAMS))): \
    $(OUT)/%: $(OBJECT_FOLDER)/tests/programs/%.c.o $(OUT)/libntru.a
	$(CC) $(CFLAGS) $(filter %.o,$^) $(OUT)/libntru.a -o $@

# Valgrind watches the library's own objects, but for the few that must tell it what is public.
DECLASSIFYING := $(call object,$(shell grep -l NTRU_DECLASSIFY $(call sources,$(BACKEND))))
$(OUT)/secret-flow: $(OBJECT_FOLDER)/tests/programs/secret-flow.c.o \
    $(DECLASSIFYING:.o=.watched.o) $(filter-out $(DECLASSIFYING),$(OBJECTS))
	mkdir -p $(@D) && $(CC) $(CFLAGS) $^ -o $@

$(OUT)/keys: $(OBJECT_FOLDER)/tests/programs/keys.c.o \
    $(patsubst %.o,%.watched.o,$(call object,$(KEY_SOURCES) $(SMALL_KECCAK)) $(DECLASSIFYING)) \
    $(filter-out $(DECLASSIFYING) %/keccak.c.o,$(OBJECTS))
	mkdir -p $(@D) && $(CC) $(CFLAGS) $^ -o $@

$(OBJECT_FOLDER)/%.watched.o: % Makefile
	mkdir -p $(@D) && $(CC) $(FLAGS) -DNTRU_CHECK_SECRETS -MMD -MP -c $< -o $@

$(OUT)/teaching-algorithms: tests/teaching_algorithms.c $(call files_in,teaching) $(wildcard teaching/*.h) Makefile
	mkdir -p $(@D) && $(CC) $(FLAGS) -DNTRU_TRACE -include tests/exact_arena.h $(filter %.c,$^) -o $@

-include $(wildcard $(OBJECT_FOLDER)/*/*.d $(OBJECT_FOLDER)/*/*/*.d)
