#include "io/words.h"

#include "base/error.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

/* Terminates the word that starts at `text`, and returns what follows it. */
static char *close_word(char *text)
{
    while (*text != '\0' && !is_blank(*text))
        text++;
    if (*text != '\0')
        *text++ = '\0';
    return text;
}

ambi_status words_split(const line_source *source, char *text, word_list *words)
{
    words->count = 0;
    while (*text != '\0' && *text != '%') {
        if (is_blank(*text)) {
            text++;
            continue;
        }
        if (words->count < WORDS_KEPT)
            words->at[words->count] = text;
        words->count++;
        text = close_word(text);
    }
    if (source->cut && *text != '%')
        return FAIL(AMBI_ERROR_FILE, "the line is longer than %d bytes; put one entry on each line",
                    LINE_LIMIT);
    return AMBI_OK;
}

ambi_status words_next(line_source *source, word_list *words)
{
    do {
        TRY(lines_next(source));
        TRY(words_split(source, source->text, words));
    } while (words->count == 0 && !source->ended);
    return AMBI_OK;
}

ambi_status word_to_count(const char *word, const char *what, int64_t *value)
{
    const char *first = word + (*word == '+');
    const char *digit = first;
    int64_t sum = 0;
    for (; *digit >= '0' && *digit <= '9'; digit++)
        if (__builtin_mul_overflow(sum, 10, &sum) ||
            __builtin_add_overflow(sum, *digit - '0', &sum))
            return FAIL(AMBI_ERROR_FILE, "the %s %s does not fit in 64 bits", what,
                        word_shown(word).text);
    if (digit == first || *digit != '\0')
        return FAIL(AMBI_ERROR_FILE, "the %s is '%s'; write a whole number, in digits alone", what,
                    word_shown(word).text);
    *value = sum;
    return AMBI_OK;
}

/* Returns where the number ends. */
static const char *scan_real(char *word, double *value)
{
    char *end = NULL;
    *value = strtod_l(word, &end, text_locale());
    if (*end == 'D' || *end == 'd') {
        char *exponent = end;
        char letter = *exponent;
        *exponent = 'e';
        *value = strtod_l(word, &end, text_locale());
        *exponent = letter;
    }
    return end;
}

ambi_status word_to_real(char *word, double *value)
{
    errno = 0;
    const char *end = scan_real(word, value);
    if (*end == ',')
        return FAIL(AMBI_ERROR_FILE,
                    "the value '%s' has a comma; write a decimal point, and spaces between numbers",
                    word_shown(word).text);
    if (*end != '\0')
        return FAIL(AMBI_ERROR_FILE, "the value '%s' is not a number such as -1.5e-3",
                    word_shown(word).text);
    if (errno == ERANGE && isinf(*value))
        return FAIL(AMBI_ERROR_FILE, "the value %s overflows double precision",
                    word_shown(word).text);
    return AMBI_OK;
}

short_text word_shown(const char *word)
{
    short_text shown;
    size_t length = 0;
    for (; *word != '\0' && length + sizeof "\\xNN..." <= sizeof shown.text; word++) {
        unsigned char byte = (unsigned char)*word;
        if (byte >= ' ' && byte <= '~')
            shown.text[length++] = *word;
        else
            length += (size_t)snprintf(shown.text + length, sizeof "\\xNN", "\\x%02x", byte);
    }
    snprintf(shown.text + length, sizeof "...", "%s", *word != '\0' ? "..." : "");
    return shown;
}
