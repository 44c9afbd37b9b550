#ifndef NTRU_TEACH_EXPORT_H
#define NTRU_TEACH_EXPORT_H

/* Begins the definition of a function that JavaScript calls. */
#define EXPORT(type, name, ...)                                                                    \
  type name(__VA_ARGS__);                                                                          \
  __attribute__((export_name(#name))) type name(__VA_ARGS__)

#endif
