/* LLVM's IR as text: its functions and variables, and the pieces that they are written in. */
#ifndef RUNTIME_COMPILE_FRONT_LLVM_TEXT_H
#define RUNTIME_COMPILE_FRONT_LLVM_TEXT_H

#include "runtime/compile/tokens.h"

#include <string.h>

/* A function or a variable. The members from `is_kept` on are for the caller. */
typedef struct llvm_global {
    token name; /* without its @ and quotes */
    const char *first;
    const char *end;
    bool is_variable;
    bool is_defined;
    bool is_kept;
    bool keeps_body;
    bool is_constructed; /* a module's constructor reaches it */
    buffer symbol;       /* that it is to have */
} llvm_global;

typedef struct llvm_globals {
    llvm_global *of; /* by name; free() releases it */
    int count;
} llvm_globals;

/* Also passes the types, the source's lines and the attributes on to `out`; nothing unwinds there.
 */
ambi_status llvm_read(const char *text, llvm_globals *found, buffer *out);

/* The piece at `at`: a string, a comment, a word with any sigil, or one character. */
token llvm_piece(const char *at);

#define EACH_PIECE(piece, first, end)                                                              \
    for (token piece = llvm_piece(first); piece.text < (end);                                      \
         piece = llvm_piece(piece.text + piece.length))

/* The one that a piece names, or NULL. */
llvm_global *llvm_find(const llvm_globals *all, token piece);

bool llvm_has_piece(const llvm_global *self, const char *choices);

/* Adds it with its `symbol`, and those of the globals that it uses; as a declaration unless it
 * keeps its body. Only entries and variables stay visible. */
void llvm_write(const llvm_globals *all, const llvm_global *written, bool is_entry, buffer *out);

/* What llvm_write calls around an atomic load or store, and for a fence. */
#define LLVM_FENCE "void @ambi_thread_fence$()"

static inline bool begins(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

#endif
