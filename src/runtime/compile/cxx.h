/* The system's C++ compiler, and the flags with which it builds kernels for the host. */
#ifndef RUNTIME_COMPILE_CXX_H
#define RUNTIME_COMPILE_CXX_H

#include "runtime/compile/translate.h"

/* It may be several words, as "ccache g++". */
void cxx_add_command(strings *words);

/* As compiler.identify; `identity` may be NULL. */
ambi_status cxx_identify(buffer *identity);

/* For preprocessing, and for compiling, for one of target.h's targets. */
void cxx_add_flags(const char *target, strings *words);

/* Clang's major version, if that preprocessed the text; otherwise 0. */
long cxx_clang_version(const translation *text);

/* For compiling a translation. They override earlier flags, and must not be used to link. */
void cxx_add_flags_for(const translation *text, strings *words);

/* Compiles preprocessed `text` through `attempt`: first in the form that is best, which rests on
 * guesses, and if that is AMBI_ERROR_COMPILE, in one that does not. So an error that remains is the
 * user's own. */
typedef struct cxx_job {
    side unmarked;
    bool is_checked;
    bool may_split;
    ambi_status (*attempt)(void *state, translation *text);
    void *state;
} cxx_job;

ambi_status cxx_compile(const cxx_job *job, const char *text);

#endif
