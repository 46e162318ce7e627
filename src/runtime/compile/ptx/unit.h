/* The functions and variables of some PTX, and which of them its kernels reach. */
#ifndef RUNTIME_COMPILE_PTX_UNIT_H
#define RUNTIME_COMPILE_PTX_UNIT_H

#include "runtime/compile/ptx/tokens.h"

typedef struct ptx_item {
    const token *first;
    const token *name;
    const token *body; /* a function's { or a variable's =; NULL if it has none */
    const token *end;
    bool is_function;
    bool is_defined;
    const char *known_as; /* a variable's name in C++, with its namespaces; the caller may set it */
    /* ptx_reach sets the rest. */
    bool is_reached;
    const struct ptx_item *user; /* that reached it first, or NULL for a root */
    const token *use;
    struct ptx_item *next; /* of those reached, each after all that it uses but for cycles */
} ptx_item;

typedef struct ptx_unit {
    token *tokens;
    ptx_item *items; /* by name, each once */
    int count;
    ptx_item *first_reached;
    ptx_item *last_reached;
} ptx_unit;

/* It points into `text`. `self` starts as {0}, and is destroyed also if this fails. */
ambi_status ptx_unit_create(ptx_unit *self, const char *text);
void ptx_unit_destroy(ptx_unit *self);

/* NULL if there is none. */
ptx_item *ptx_find(const ptx_unit *self, const token *name);

/* Marks all that `root` uses. Returns something of that which a device cannot have, or NULL: a
 * function whose address is taken, or what neither the unit nor library.h defines. A call comes
 * before anything else, as it says most. */
const ptx_item *ptx_reach(ptx_unit *self, ptx_item *root);

/* A declaration such as `.local .align 8 .b8 name[16]`, `.reg .u32 %r<9>` or `.param .f32 x`. */
typedef struct ptx_declaration {
    const token *space; /* its first directive but for linkage */
    const token *type;
    const token *name;
    const token *end;
    long long alignment;
    long long elements;  /* or 0 if it is no array */
    long long registers; /* of the numbered form, or 0 */
} ptx_declaration;

/* False if it is none of those. */
bool ptx_read_declaration(const token *first, ptx_declaration *found);

/* Fails, and quotes the statement at `first` with its source's line. */
ambi_status ptx_refuse(const token *first);

#endif
