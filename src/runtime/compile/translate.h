/* From preprocessed CUDA C to C++ for the host. Every line keeps its number. This is the part that
 * modules and whole programs share. */
#ifndef RUNTIME_COMPILE_TRANSLATE_H
#define RUNTIME_COMPILE_TRANSLATE_H

#include "runtime/compile/functions.h"
#include "runtime/compile/outline.h"
#include "runtime/compile/rewrite.h"

/* Guessing which declarations are local arrays may go wrong, and then the result does not compile.
 */
typedef enum watching { WATCH_NOTHING, WATCH_ALL_BUT_LOCALS, WATCH_ALL } watching;

typedef struct translation {
    outline outline;
    functions functions;
    rewrite changes;
    watching watching; /* for the checker */
} translation;

/* `text` must outlive the translation, which is destroyed also if this fails. */
ambi_status translation_create(translation *self, const char *text, side unmarked,
                               watching watched);
void translation_destroy(translation *self);

/* Rewrites CUDA's words. The caller has begun each kernel's body by declaring a type `ambi_self`,
 * under which its limits are noted. */
void translate(translation *self);

/* The parts of that which have files of their own. */
void translate_shared(translation *self, const token *first, const item *kernel);
void translate_volatiles(translation *self, const item *function);
void translate_for_checker(translation *self, const item *function);

/* The lanes of a warp take their steps in the order of these numbers. */
ptrdiff_t translate_step_number(const translation *self, const token *at);

/* Has the C function that is named at `at` be the one of that name in `space`, unless the text has
 * its own. */
void translate_call(translation *self, const token *at, const char *space);

#endif
