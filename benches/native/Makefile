# build/bench/portable, avx2 and peers: runner.c over each of our back ends, and over the crates.

include ../../csrc/sources.mk
include ../probe/profile.mk

OUT := ../../build/bench
# Outside the checkout, so that the crates' long build is done once for every clone.
PEERS ?= $(HOME)/.cache/ntru-playground/peers
COMPILE := $(CC) $(C_STANDARD) -O3 $(call includes,portable)

.PHONY: portable avx2 peers
portable avx2:
	$(MAKE) -C $(CSRC) BACKEND=$@
	mkdir -p $(OUT) && $(COMPILE) runner.c $(SUBJECT_SOURCES) $(WRAP_KERNELS) \
	  ../../build/native/$@/libntru.a -o $(OUT)/$@

peers:
	cargo build --release --locked --manifest-path peers/Cargo.toml --target-dir $(PEERS)
	mkdir -p $(OUT) && $(COMPILE) -DPEERS runner.c -L$(PEERS)/release -lntru_peers \
	  -Wl,-rpath,$(PEERS)/release -o $(OUT)/$@
