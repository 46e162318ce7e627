/* The kernels and device variables that a text defines, found by its tokens. Types are left to the
 * compiler. On preprocessed text the outline is whole; on other text, macros may hide some of it.
 */
#ifndef RUNTIME_COMPILE_OUTLINE_H
#define RUNTIME_COMPILE_OUTLINE_H

#include "runtime/compile/syntax.h"

typedef enum definition_kind {
    DEFINES_KERNEL,
    DEFINES_TEMPLATE,
    DEFINES_INSTANCE, /* an explicit instantiation or specialisation */
    DEFINES_VARIABLE,
} definition_kind;

typedef struct definition {
    definition_kind kind;
    bool is_const;
    bool is_managed;
    buffer name; /* qualified */
    buffer parameter_names;
    const token *parameters; /* their opening parenthesis */
    const token *body;       /* its opening brace, or NULL */
} definition;

typedef struct outline {
    token *tokens; /* as tokens_list gives them */
    definition *of;
    int count;
} outline;

/* `text` must outlive the outline, which is destroyed also if this fails. */
ambi_status outline_create(const char *text, outline *self);
void outline_destroy(outline *self);

/* The one kernel, template or variable whose name is or ends in `name`, less any template
 * arguments; NULL if there is none, or several. */
const definition *outline_find(const outline *self, const char *name);

#endif
