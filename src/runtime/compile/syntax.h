/* As much of C++'s syntax as can be told from tokens, without knowing which words are types. */
#ifndef RUNTIME_COMPILE_SYNTAX_H
#define RUNTIME_COMPILE_SYNTAX_H

#include "runtime/compile/tokens.h"

#define TYPE_WORDS "void bool char short int long signed unsigned float double const volatile"

/* An expression may follow these. */
#define STATEMENT_WORDS                                                                            \
    "if else for while do switch case return break continue goto delete throw sizeof asm __asm__ " \
    "and or not"

/* What these declare, no thread has a copy of its own of. */
#define COMMON_WORDS "__shared__ static constexpr typedef using static_assert"

/* The token after the bracket that closes `opening`. */
const token *syntax_past(const token *opening);

/* The token after this one; or after all of an attribute, or of a list of template arguments. */
const token *syntax_step(const token *at);

/* The first of `stops` that steps reach, or the end. */
const token *syntax_find(const token *at, const char *stops);

/* The first of `words` in [first, end), however deep; or NULL. */
const token *syntax_find_among(const token *first, const token *end, const char *words);

/* The comma or the other mark that ends one item of a list. */
const token *syntax_item_end(const token *at);

/* The last word before the item's extents or its value, as `a` in `float (*a)[N]`; or NULL. */
const token *syntax_declared_name(const token *first, const token *end);

/* The next name that the declaration at *cursor declares, as `b` in `float a[2], *b = 0;`. At its
 * end this is NULL, and *cursor is the semicolon. */
const token *syntax_next_declared(const token **cursor);

/* Whether a statement seems to be one. */
bool syntax_is_declaration(const token *first);

/* Whether a name stands by itself in an expression: it is no member, and no type comes before it.
 */
bool syntax_is_use(const token *name);

/* The first token of `name`, `::name` or `std::name`, if that stands by itself; or NULL. */
const token *syntax_library_name(const token *name);

/* Whether such a name might yet be declared there, as in `float *name` or `int a, name[2];`. */
bool syntax_may_declare(const token *name);

/* The token after the statement that begins at `first`. */
const token *syntax_statement_end(const token *first);

#endif
