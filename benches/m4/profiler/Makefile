include ../../../csrc/sources.mk

OUT := ../../../build/m4/profiler

all: $(OUT)/plugin.so $(OUT)/read-trace

$(OUT)/plugin.so: plugin.c profile.c profile.h | $(OUT)
	gcc $(C_STANDARD) -O2 -shared -fPIC -Wl,-Bsymbolic $(filter %.c,$^) -o $@

$(OUT)/read-trace: read_trace.c profile.c profile.h | $(OUT)
	gcc $(C_STANDARD) -O2 $(filter %.c,$^) -o $@

$(OUT):
	mkdir -p $@
