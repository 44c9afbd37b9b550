/* Functions that cross between a module and JavaScript. */
#ifndef NTRU_WASM_BOUNDARY_H
#define NTRU_WASM_BOUNDARY_H

#define IMPORT(name) __attribute__((import_module("env"), import_name(#name)))

/* Starts a definition: EXPORT(twice, int, (int x)) { return 2 * x; } */
#define EXPORT(name, type, parameters)                                                             \
  __attribute__((export_name(#name))) type export_##name parameters;                               \
  type export_##name parameters

#endif
