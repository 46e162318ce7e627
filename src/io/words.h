/* The words of a line, and the numbers that they spell, the same in every locale. */
#ifndef IO_WORDS_H
#define IO_WORDS_H

#include "base/text.h"
#include "io/lines.h"

enum { WORDS_KEPT = 4 }; /* two indices and a complex value */

/* The caller sets the first three members, which may all be 0. */
typedef struct word_list {
    char separator;       /* between fields, which may be quoted or empty; or 0 for blanks */
    bool has_comma;       /* in place of a decimal point */
    int skipped;          /* words that come before those kept */
    int count;            /* of all the words, kept or not */
    char *at[WORDS_KEPT]; /* within the text that was split */
} word_list;

/* Splits `text`, the tail of the source's current line, in place. A word that starts with % or #
 * opens a comment, which alone may run past LINE_LIMIT. */
ambi_status words_split(const line_source *source, char *text, word_list *words);

/* Splits the next line that has words. There are none at the end of the file. */
ambi_status words_next(line_source *source, word_list *words);

/* A whole number, 0 or more, which may be written as a real. `what` names it in a message. */
ambi_status word_to_count(const char *word, const char *what, int64_t *value);

/* The nearest double. Takes Fortran's exponents, inf and nan; refuses a value that overflows. */
ambi_status word_to_real(const char *word, double *value);

/* The start of a word for a message, with each byte that is not printable ASCII as \xNN. */
short_text word_shown(const char *word);

#endif
