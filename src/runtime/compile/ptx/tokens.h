/* PTX as tokens. A dot begins a word of its own, so `ld.param.u64` and `.reg .u64` read alike. */
#ifndef RUNTIME_COMPILE_PTX_TOKENS_H
#define RUNTIME_COMPILE_PTX_TOKENS_H

#include "runtime/compile/tokens.h"

/* As tokens_list. The directives that end with their line are left out, and each token has the file
 * and line of the .loc before it; or NULL and 0. */
ambi_status ptx_tokens(const char *text, token **list);

static inline bool ptx_is_directive(const token *self)
{
    return self->kind == TOKEN_WORD && self->text[0] == '.';
}

static inline bool ptx_is_name(const token *self)
{
    return self->kind == TOKEN_WORD && self->text[0] != '.';
}

/* An order for sorting and searching. */
int ptx_compare_names(const token *a, const token *b);

/* The bits of a type such as .u32, with 1 for .pred; otherwise 0. */
int ptx_type_bits(const token *self);

/* The ; that ends the statement at `first`, or the TOKEN_END. */
const token *ptx_statement_end(const token *first);

#endif
