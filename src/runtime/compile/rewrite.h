/* Changes to a text, which are gathered in any order and made together. Changes at one place keep
 * the order in which they came. As with a buffer, only the last call can fail. */
#ifndef RUNTIME_COMPILE_REWRITE_H
#define RUNTIME_COMPILE_REWRITE_H

#include "runtime/compile/tokens.h"

/* It starts with its text, and otherwise as zeros. */
typedef struct rewrite {
    const char *text;
    buffer changes;
    buffer additions;
} rewrite;

typedef enum rewrite_place { AFTER, BEFORE, INSTEAD } rewrite_place;

void rewrite_at(rewrite *self, rewrite_place place, const token *at, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Blanks out [first, end). Lines and columns stay as they were. */
void rewrite_erase(rewrite *self, const token *first, const token *end);

/* Puts [from, from_end), of any text, before `at` and on its line. */
void rewrite_copy(rewrite *self, const token *at, const token *from, const token *from_end);

/* Puts a line marker before `at`, which says that what follows stands where `place` does. */
void rewrite_mark(rewrite *self, const token *at, const token *place);

ambi_status rewrite_write(rewrite *self, buffer *out);
void rewrite_destroy(rewrite *self);

#endif
