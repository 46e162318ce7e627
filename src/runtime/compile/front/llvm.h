/* LLVM's IR for a host, cut down to what kernels reach, and made fit for the NVPTX back end. */
#ifndef RUNTIME_COMPILE_FRONT_LLVM_H
#define RUNTIME_COMPILE_FRONT_LLVM_H

#include "base/buffer.h"

#define LLVM_ENTRY_PREFIX "ambi_entry$" /* of the functions that everything is reached from */

typedef struct llvm_language {
    /* Whether a function is the host's, so that only its declaration is kept. */
    bool (*stays_behind)(const char *symbol);
    /* Adds the name of the function of C's that can stand for one, if any can. */
    void (*find_math)(const char *symbol, buffer *name);
    void (*spell)(const char *symbol, buffer *out);
    /* Whether a variable belongs to a module, and not to a function or to the compiler. */
    bool (*is_users)(const char *symbol);
} llvm_language;

/* Also adds the "variable" and "obstacle" lines of front.h to `contents`. A variable in the section
 * "ambi_shared" gets the symbol of one in shared memory. */
ambi_status llvm_retarget(const char *text, const llvm_language *language, buffer *out,
                          buffer *contents);

#endif
