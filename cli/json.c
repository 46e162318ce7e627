#include "json.h"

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

/* The length of the well-formed UTF-8 sequence at `text`, or 0 (RFC 3629, section 4). */
static int sequence_length(const unsigned char *text)
{
    unsigned lead = text[0];
    if (lead < 0x80)
        return 1;
    if (lead < 0xc2 || lead > 0xf4)
        return 0;
    int length = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    unsigned least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (int i = 1; i < length; i++, least = 0x80, most = 0xbf)
        if (text[i] < least || text[i] > most)
            return 0;
    return length;
}

void json_text(const char *key, const char *text)
{
    begin_value(key);
    putchar('"');
    for (const unsigned char *next = (const unsigned char *)text; *next != '\0';) {
        int length = sequence_length(next);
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
