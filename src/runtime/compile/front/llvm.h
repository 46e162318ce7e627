/* LLVM's IR for a host, cut down to what kernels reach, and made fit for the NVPTX back end. */
#ifndef RUNTIME_COMPILE_FRONT_LLVM_H
#define RUNTIME_COMPILE_FRONT_LLVM_H

#include "base/buffer.h"

#define LLVM_ENTRY_PREFIX "ambi_entry$" /* of the functions that everything is reached from */

/* Whose a function or a variable is. */
typedef enum llvm_owner {
    OWNER_USER,
    OWNER_USERS_MODULE, /* a variable at the top level */
    OWNER_CONSTRUCTOR,  /* a function that runs before the program does */
    OWNER_LIBRARY,      /* whose handlers only tidy up, and so can go */
    OWNER_HOST,         /* only its declaration is kept */
} llvm_owner;

typedef struct llvm_language {
    llvm_owner (*find_owner)(const char *symbol);
    /* Adds the name of a function of ptx/library.h that can stand for this one, if any can. */
    void (*find_substitute)(const char *symbol, buffer *name);
    void (*spell)(const char *symbol, buffer *out);
} llvm_language;

/* Also adds the "variable" and "obstacle" lines of front.h to `contents`. A variable in the section
 * "ambi_shared" gets the symbol of one in shared memory. */
ambi_status llvm_retarget(const char *text, const llvm_language *language, buffer *out,
                          buffer *contents);

#endif
