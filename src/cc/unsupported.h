/* What CUDA has and cpu and sim lack. Each is refused by name, at its line. */
#ifndef CC_UNSUPPORTED_H
#define CC_UNSUPPORTED_H

#include "runtime/compile/translate.h"

/* Fails with AMBI_ERROR_COMPILE, and a message that begins with the file and line of `at`. */
ambi_status unsupported_refuse(const token *at, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Refuses inline PTX, and calls of the runtime. */
ambi_status unsupported_find(const item *device_function);

/* The rest are simply not declared, so a program may have its own things of those names. If a
 * compiler's `log` complains of one, this sets the message and returns true. */
bool unsupported_explain(const translation *text, const char *log);

/* Whether -lNAME is one of NVIDIA's libraries. A program that compiled has no need of it. */
bool unsupported_is_library(const char *name);

#endif
