/* C++ text as tokens. Comments and white space are dropped, and nothing is ever an error. */
#ifndef RUNTIME_COMPILE_TOKENS_H
#define RUNTIME_COMPILE_TOKENS_H

#include "base/buffer.h"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_LITERAL, /* a string or a character, with its quotes */
    TOKEN_MARK,    /* "::", or one character of punctuation */
} token_kind;

typedef struct token {
    token_kind kind;
    int length;
    const char *text;
    bool begins_line;
    /* tokens_list sets the rest, by the text's line markers. */
    bool is_users; /* and not from a system header, or from one of ours */
    int line;
    const char *file; /* begins with its name, in quotes */
} token;

/* The first token of `text`, and the one after another. */
token token_first(const char *text);
token token_next(token previous);

bool token_is(const token *self, const char *text);
bool token_equals(const token *a, const token *b);

/* `choices` are apart by spaces. */
bool token_is_one_of(const token *self, const char *choices);

/* All tokens but those of directives, between two TOKEN_ENDs so that neighbours can be looked at
 * freely. free() releases *list, and the first token is (*list)[1]. */
ambi_status tokens_list(const char *text, token **list);

/* The bracket that closes the (, [, { or < at `opening`; or the TOKEN_END. */
const token *token_closing(const token *opening);

/* The bracket that opens the ), ], } or > at `closing`; or the TOKEN_END. */
const token *token_opening(const token *closing);

/* The token before that one; or the TOKEN_END. */
const token *token_before_opening(const token *closing);

/* One token whose text is all of [first, end), with what lies between. */
token token_span(const token *first, const token *end);

/* Adds [first, end) with no spaces, but between words: the one spelling of a name. */
void tokens_spell(const token *first, const token *end, buffer *out);

/* Adds `name` in that spelling, with no leading "::", and that for any dot. It must be a qualified
 * name, perhaps with template arguments of types and numbers, so that it can be nothing else in a
 * generated source. */
ambi_status tokens_spell_name(const char *name, buffer *out);

#endif
