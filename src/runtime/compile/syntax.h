/* As much of C++'s syntax as can be told from tokens, without knowing which words are types. */
#ifndef RUNTIME_COMPILE_SYNTAX_H
#define RUNTIME_COMPILE_SYNTAX_H

#include "runtime/compile/tokens.h"

#define TYPE_WORDS "void bool char short int long signed unsigned float double const volatile"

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

/* The token after the statement that begins at `first`. */
const token *syntax_statement_end(const token *first);

#endif
