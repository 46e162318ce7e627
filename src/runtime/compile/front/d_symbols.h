/* What D's mangled names tell. One is _D and its parts, each behind its length; then its type. */
#ifndef RUNTIME_COMPILE_FRONT_D_SYMBOLS_H
#define RUNTIME_COMPILE_FRONT_D_SYMBOLS_H

#include "runtime/compile/front/front.h"
#include "runtime/compile/front/llvm.h"

extern const llvm_language d_symbols;
extern const host_service d_services[];

void d_spell(const char *symbol, buffer *out);

#endif
