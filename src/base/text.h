/* Text for messages, and numbers that read the same in every locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <locale.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct short_text {
    char text[48];
} short_text;

/* A size such as "1.5 GB", to be used within one expression. */
short_text text_bytes(double bytes);

static inline char text_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Whether the `length` bytes of `word` are one of `choices`, which are apart by `separator`. */
bool text_is_one_of(const char *word, size_t length, const char *choices, const char *separator);

/* The `prefixes` are apart by spaces. */
bool text_begins_with_one_of(const char *text, const char *prefixes);

/* The C locale, for strtod_l and uselocale. It is never freed. */
locale_t text_locale(void);

/* Each parses the whole of `text`, or returns false. */
bool text_to_integer(const char *text, int64_t *value);
bool text_to_real(const char *text, double *value);

/* How many insertions, deletions and substitutions turn one word into the other, in any case. */
int text_distance(const char *a, const char *b);

/* The value on the first "name : value" line of a file such as /proc/meminfo. */
bool text_find_field(const char *path, const char *name, char *value, size_t capacity);

#endif
