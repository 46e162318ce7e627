/* What PTX may use and not define: C's mathematics, and device/language/ptx_library.hpp,
 * ptx_complex.hpp and ptx_checks.hpp. A symbol counts up to any $. */
#ifndef RUNTIME_COMPILE_PTX_LIBRARY_H
#define RUNTIME_COMPILE_PTX_LIBRARY_H

#include "runtime/compile/ptx/unit.h"

bool library_has(const ptx_item *item);

/* Whether it is one of C's functions of reals alone, such as "sin" or "powf". */
bool library_has_math(const char *name, size_t length);

/* Whether it is a check, whose result is whether the thread goes on. */
bool library_checks(const ptx_item *function);

/* Adds a call, up to its first argument of the PTX's own. */
void library_begin_call(const ptx_item *function, buffer *out);

#endif
