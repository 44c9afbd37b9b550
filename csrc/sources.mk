# The C sources of every target. Each platform's Makefile includes this one.

CSRC := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))

# CMake reads the lines `COMMON_FOLDERS :=`, `FOLDERS_NAME :=` and `ARCH_NAME :=` as text, so each
# of them must stay one line of plain words.
COMMON_FOLDERS := kem hash

# A back end is a list of folders. A file hides any file of the same name in a later folder, so a
# back end replaces just the kernels that it has files for. Subfolders are not searched.
FOLDERS_portable := portable
FOLDERS_teaching := teaching/backend teaching portable
FOLDERS_scalar := scalar portable
FOLDERS_simd128 := simd128 vector scalar portable
FOLDERS_avx2 := avx2 vector portable
FOLDERS_neon := neon vector scalar portable
FOLDERS_m4 := m4 portable
FOLDERS_m4-small := m4/small m4 portable
FOLDERS_avr := avr portable

# The instructions that a back end needs, beyond those that every processor of its kind has.
ARCH_avx2 := -mavx2 -mbmi -mbmi2 -mpclmul -maes -mfma

# Every source in these folders replaces the portable kernel of its name, or is listed here. So a
# misspelt name stops the build, which would otherwise take the portable kernel in silence.
HELPERS_teaching/backend := bridge
HELPERS_scalar := word_product
HELPERS_vector := jump_filter sliced_divsteps toeplitz toeplitz_lanes toeplitz_leaves toeplitz_prime
HELPERS_m4 := aes_rounds aes_table divsteps divsteps_jump karatsuba_toeplitz keccak_permute \
  matrix_product mul3_loops mul_prime_small ntt residues short_jump short_jump_apply toeplitz toom
HELPERS_m4/small := mul_prime_small product
HELPERS_avr := divsteps karatsuba karatsuba_loops memset radix_pairs reductions sort_passes \
  widening_products

files_in = $(sort $(wildcard $(foreach f,$(1),$(CSRC)/$(f)/*.c $(CSRC)/$(f)/*.S)))
stem = $(basename $(notdir $(1)))
not_hidden_by = $(foreach f,$(2),$(if $(filter $(call stem,$(f)),$(call stem,$(1))),,$(f)))
rest = $(wordlist 2,$(words $(1)),$(1))
visible = $(if $(1),$(call files_in,$(firstword $(1))) \
  $(call not_hidden_by,$(call files_in,$(firstword $(1))),$(call visible,$(call rest,$(1)))))

# A kernel's name with another ending, such as sort.s, is a stray too, unless the source is there.
KERNEL_FILES := $(call stem,$(call files_in,portable))
misnamed = $(foreach f,$(call files_in,$(1)), \
  $(if $(filter $(call stem,$(f)),$(KERNEL_FILES) $(HELPERS_$(1))),,$(f)))
unbuilt = $(filter-out %.h %.inc,$(foreach k, \
  $(filter-out $(call stem,$(call files_in,$(1))),$(KERNEL_FILES)), \
  $(wildcard $(CSRC)/$(1)/$(k) $(CSRC)/$(1)/$(k).*)))
check_folder = $(if $(wildcard $(CSRC)/$(1)/*),,$(error csrc/$(1) has no sources)) \
  $(foreach f,$(call misnamed,$(1)) $(call unbuilt,$(1)),$(error $(f) replaces no kernel. \
  Name it like a file of csrc/portable, or add it to HELPERS_$(1) in csrc/sources.mk))
# The teaching algorithms are no kernels: teaching/backend calls them.
check_backend = $(if $(FOLDERS_$(1)),,$(error There is no back end named $(1))) \
  $(foreach folder,$(filter-out portable teaching,$(FOLDERS_$(1))),$(call check_folder,$(folder)))

# $(call sources,BACKEND) and $(call includes,BACKEND)
sources = $(strip $(call check_backend,$(1)))$(call files_in,$(COMMON_FOLDERS)) \
  $(call visible,$(FOLDERS_$(1)))
includes = -I$(CSRC) -I$(CSRC)/include -I$(CSRC)/$(firstword $(FOLDERS_$(1)))

# Seeds, and the public key of a secret key. Only the WebAssembly modules ship these.
KEY_SOURCES := $(addprefix $(CSRC)/keys/,seed.c public_key.c recover_h.c)
SMALL_KECCAK := $(CSRC)/keys/small_keccak.c

# Runs any kernel on seeded or extreme operands, for tests and benchmarks.
KERNEL_PROBE := $(CSRC)/probe/kernel_probe.c
# Answers the tests, over whatever a platform gives it for input, output and memory.
TEST_SERVER := $(CSRC)/tests/serve.c $(KERNEL_PROBE)

C_STANDARD := -std=c11 -Wall -Wextra -Wshadow -Wconversion -Wvla -Wmissing-prototypes -Werror
