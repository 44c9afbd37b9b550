/*
 * Feeds the profile from inside QEMU, which is far quicker than printing the trace.
 * Arguments, in this order: output=PATH, functions=LIST, parts=LIST.
 */
#include "profile.h"

#include <stddef.h>
#include <string.h>

/* The part of QEMU 7's and 8's plugin interface that is used. Debian ships no header for it. */
struct qemu_plugin_tb;
struct qemu_plugin_insn;
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id,
                                           void (*)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *, void (*)(unsigned, void *),
                                          int flags, void *data);
uint64_t qemu_plugin_tb_vaddr(const struct qemu_plugin_tb *);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *, size_t index);
uint64_t qemu_plugin_insn_vaddr(const struct qemu_plugin_insn *);
size_t qemu_plugin_insn_size(const struct qemu_plugin_insn *);
const void *qemu_plugin_insn_data(const struct qemu_plugin_insn *);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

int qemu_plugin_version = 1;

static void on_execution(unsigned processor, void *data) {
  (void)processor;
  profile_visit(data);
}

static void on_translation(uint64_t id, struct qemu_plugin_tb *tb) {
  (void)id;
  struct qemu_plugin_insn *last = qemu_plugin_tb_get_insn(tb, qemu_plugin_tb_n_insns(tb) - 1);
  uint16_t halves[2] = {0};
  memcpy(halves, qemu_plugin_insn_data(last), qemu_plugin_insn_size(last));
  block *translated = profile_block((uint32_t)qemu_plugin_tb_vaddr(tb),
                                    (uint32_t)qemu_plugin_insn_vaddr(last), halves[0], halves[1]);
  qemu_plugin_register_vcpu_tb_exec_cb(tb, on_execution, 0, translated);
}

static const char *value_of(const char *argument) { return strchr(argument, '=') + 1; }

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
  (void)info;
  if (argc != 3) return 1;
  profile_start(value_of(argv[0]), value_of(argv[1]), value_of(argv[2]));
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
  return 0;
}
