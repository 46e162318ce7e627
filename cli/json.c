#include "json.h"

#include "utf8.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static int depth;
static bool needs_comma;

static void begin_value(const char *key)
{
    if (needs_comma)
        fputs(", ", stdout);
    if (key != NULL)
        printf("\"%s\": ", key);
    needs_comma = true;
}

void json_open(const char *key, char bracket)
{
    begin_value(key);
    putchar(bracket);
    depth++;
    needs_comma = false;
}

void json_close(char bracket)
{
    putchar(bracket);
    needs_comma = --depth > 0;
    if (depth == 0)
        putchar('\n');
}

void json_text(const char *key, const char *text)
{
    begin_value(key);
    putchar('"');
    for (const unsigned char *next = (const unsigned char *)text; *next != '\0';) {
        int length = utf8_length(next);
        if (length == 0)
            fputs("\\ufffd", stdout);
        else if (*next < ' ' || *next == '"' || *next == '\\')
            printf("\\u%04x", *next);
        else
            fwrite(next, 1, (size_t)length, stdout);
        next += length > 0 ? length : 1;
    }
    putchar('"');
}

void json_integer(const char *key, int64_t value)
{
    begin_value(key);
    printf("%" PRId64, value);
}

void json_boolean(const char *key, bool value)
{
    begin_value(key);
    fputs(value ? "true" : "false", stdout);
}

void json_real(const char *key, double value)
{
    begin_value(key);
    if (isfinite(value))
        printf("%.17g", value);
    else
        fputs("null", stdout);
}
