#include "io/words.h"

#include "base/common.h"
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

/* A spreadsheet's error stands for a value, and must not vanish as a comment would. */
static bool opens_comment(const char *text)
{
    static const char *const errors[] = {"#N/A",  "#DIV/0!", "#VALUE!", "#NUM!",
                                         "#REF!", "#NAME?",  "#NULL!"};
    for (size_t i = 0; *text == '#' && i < COUNT_OF(errors); i++)
        if (strncmp(text, errors[i], strlen(errors[i])) == 0)
            return false;
    return *text == '%' || *text == '#';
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

/* The same for a field, whose quotes and last blanks go. */
static char *close_field(char **field, char separator)
{
    char *closing = **field == '"' ? strchr(*field + 1, '"') : NULL;
    char *end = closing != NULL ? closing : *field;
    while (*end != '\0' && *end != separator && !(opens_comment(end) && is_blank(end[-1])))
        end++;
    char *rest = end + (*end == separator);
    while (end > *field && is_blank(end[-1]))
        end--;
    if (closing != NULL && closing + 1 == end) {
        ++*field;
        end = closing;
    }
    *end = '\0';
    return rest;
}

/* A spreadsheet pads its rows with empty fields. */
static bool has_more(const char *text, char separator)
{
    while (is_blank(*text) || (*text == separator && separator != '\0'))
        text++;
    return *text != '\0' && !opens_comment(text);
}

ambi_status words_split(const line_source *source, char *text, word_list *words)
{
    words->count = 0;
    while (has_more(text, words->separator)) {
        while (is_blank(*text))
            text++;
        char *word = text;
        text = words->separator != '\0' ? close_field(&word, words->separator) : close_word(word);
        char *comma = words->has_comma ? strchr(word, ',') : NULL;
        if (comma != NULL)
            *comma = '.';
        int place = words->count++ - words->skipped;
        if (place >= 0 && place < WORDS_KEPT)
            words->at[place] = word;
    }
    if (source->cut && strpbrk(text, "%#") == NULL)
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

/* Returns where the number ends. Fortran writes D for E, and no letter before three digits. */
static const char *scan_real(const char *word, double *value)
{
    char *end = NULL;
    *value = strtod_l(word, &end, text_locale());
    bool lacks_letter = end > word && (*end == '+' || *end == '-') && strlen(end) == 4 &&
                        strpbrk(word, "eEnN") == NULL && strchr(word, '.') != NULL;
    if (*end != 'D' && *end != 'd' && !lacks_letter)
        return end;
    char respelled[LINE_LIMIT + 2];
    snprintf(respelled, sizeof respelled, "%.*se%s", (int)(end - word), word, end + !lacks_letter);
    *value = strtod_l(respelled, &end, text_locale());
    return *end == '\0' ? word + strlen(word) : word;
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
    double real = 0;
    if (digit > first && *digit == '\0')
        *value = sum;
    else if (digit > first && *scan_real(word, &real) == '\0' && real == trunc(real) &&
             real < 0x1p53)
        *value = (int64_t)real;
    else
        return FAIL(AMBI_ERROR_FILE, "the %s is '%s'; write a whole number, 0 or more", what,
                    word_shown(word).text);
    return AMBI_OK;
}

ambi_status word_to_real(const char *word, double *value)
{
    errno = 0;
    const char *end = scan_real(word, value);
    if (*end == ',')
        return FAIL(AMBI_ERROR_FILE,
                    "the value '%s' has a comma; if that is its decimal point, give decimal=comma",
                    word_shown(word).text);
    if (*end != '\0' || end == word)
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
