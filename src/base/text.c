#include "base/text.h"

#include "base/common.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

short_text text_bytes(double bytes)
{
    static const char *const units[] = {"bytes", "kB", "MB", "GB", "TB", "PB", "EB"};
    size_t unit = 0;
    while (bytes >= 999.5 && unit + 1 < COUNT_OF(units)) {
        bytes /= 1000;
        unit++;
    }
    short_text result;
    snprintf(result.text, sizeof result.text, "%.3g %s", bytes, units[unit]);
    return result;
}

bool text_begins_with_one_of(const char *text, const char *prefixes)
{
    while (*prefixes != '\0') {
        size_t length = strcspn(prefixes, " ");
        if (strncmp(text, prefixes, length) == 0)
            return true;
        prefixes += length + (prefixes[length] == ' ');
    }
    return false;
}

bool text_is_one_of(const char *word, size_t length, const char *choices, const char *separator)
{
    while (*choices != '\0') {
        size_t choice = strcspn(choices, separator);
        if (choice == length && memcmp(choices, word, length) == 0)
            return true;
        choices += choice + (choices[choice] != '\0');
    }
    return false;
}

static locale_t c_locale;

static void create_locale(void)
{
    c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

locale_t text_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_locale);
    return c_locale;
}

bool text_to_integer(const char *text, int64_t *value)
{
    char *end = NULL;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end != text && *end == '\0' && errno == 0;
}

bool text_to_real(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod_l(text, &end, text_locale());
    return end != text && *end == '\0';
}

/* Levenshtein's recurrence, one row at a time, on the words' first LONGEST letters. */
int text_distance(const char *a, const char *b)
{
    enum { LONGEST = 64 };
    int columns = (int)strnlen(b, LONGEST);
    int row[LONGEST + 1];
    for (int j = 0; j <= columns; j++)
        row[j] = j;
    for (int i = 0; i < LONGEST && a[i] != '\0'; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < columns; j++) {
            bool differ = text_lower(a[i]) != text_lower(b[j]);
            int64_t best = min64(diagonal + differ, min64(row[j], row[j + 1]) + 1);
            diagonal = row[j + 1];
            row[j + 1] = (int)best;
        }
    }
    return row[columns];
}

bool text_find_field(const char *path, const char *name, char *value, size_t capacity)
{
    FILE *file = fopen(path, "re");
    if (file == NULL)
        return false;
    bool found = false;
    char line[512];
    while (!found && fgets(line, sizeof line, file) != NULL) {
        const char *colon = strchr(line, ':');
        found = colon != NULL && strncmp(line, name, strlen(name)) == 0;
        if (found) {
            const char *start = colon + 1 + strspn(colon + 1, " \t");
            snprintf(value, capacity, "%.*s", (int)strcspn(start, "\n"), start);
        }
    }
    fclose(file);
    return found;
}
