#include "io/lines.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

enum { BLOCK_BYTES = 128 << 10 };

/* In place. Numbers are ASCII, so any other character only needs to be none of theirs. */
static size_t narrow(const line_source *source, char *units, size_t bytes)
{
    size_t low = source->encoding == UTF16_BIG;
    for (size_t i = 0; i < bytes / 2; i++) {
        bool is_ascii = units[2 * i + 1 - low] == 0 && (units[2 * i + low] & 0x80) == 0;
        units[i] = (char)(is_ascii ? units[2 * i + low] : '\xff');
    }
    if (bytes % 2 != 0)
        units[bytes / 2] = '\0'; /* half a character is damage */
    return (bytes + 1) / 2;
}

ambi_status lines_fill(line_source *source, size_t bytes)
{
    size_t held = (size_t)(source->end - source->next);
    if (held >= bytes)
        return AMBI_OK;
    size_t width = source->encoding == NARROW ? 1 : 2;
    size_t asked = width * (bytes - held > BLOCK_BYTES ? bytes - held : BLOCK_BYTES);
    memmove(source->block, source->next, held);
    source->next = source->block;
    source->end = source->block + held;
    if (held + asked > source->capacity) {
        char *grown = memory_resize(source->block, (int64_t)(held + asked) + 1, 1);
        if (grown == NULL)
            return AMBI_ERROR_MEMORY;
        source->block = grown;
        source->capacity = held + asked;
    }
    size_t got = 0;
    ambi_status status = input_read(&source->bytes, source->block + held, asked, &got);
    held += status != AMBI_OK ? 0 : width == 1 ? got : narrow(source, source->block + held, got);
    source->block[held] = '\0';
    source->next = source->block;
    source->end = source->block + held;
    return status;
}

ambi_status lines_fill_text(line_source *source, size_t bytes)
{
    TRY(lines_fill(source, bytes + 1));
    source->next += source->after_return && *source->next == '\n';
    source->after_return = false;
    return AMBI_OK;
}

/* By its mark, or by the zeros of its first two characters. */
static void find_encoding(line_source *source)
{
    const char *head = source->next;
    size_t bytes = (size_t)(source->end - head);
    bool is_marked =
        bytes >= 2 && (memcmp(head, "\xff\xfe", 2) == 0 || memcmp(head, "\xfe\xff", 2) == 0);
    bool alternates = bytes >= 4 && (head[0] == 0) == (head[2] == 0) &&
                      (head[1] == 0) == (head[3] == 0) && (head[0] == 0) != (head[1] == 0);
    if (!is_marked && !alternates)
        return;
    source->encoding = head[0] == '\xfe' || head[0] == 0 ? UTF16_BIG : UTF16_LITTLE;
    bytes = narrow(source, source->block, bytes);
    source->block[bytes] = '\0';
    source->end = source->block + bytes;
    source->next += is_marked;
}

ambi_status lines_open(line_source *source, const char *path, wanted what)
{
    *source = (line_source){
        .path = path, .block = memory_resize(NULL, BLOCK_BYTES + 1, 1), .capacity = BLOCK_BYTES};
    if (source->block == NULL)
        return AMBI_ERROR_MEMORY;
    source->next = source->end = source->block;
    TRY(input_open(&source->bytes, path, what));
    TRY(lines_fill(source, 1));
    find_encoding(source);
    if (strncmp(source->next, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        source->next += strlen(BYTE_ORDER_MARK);
    return AMBI_OK;
}

/* Adds the block's text before the next CR, LF or NUL to a line that has `length` bytes. */
static size_t extend_line(line_source *source, size_t length)
{
    size_t found = strcspn(source->next, "\r\n");
    size_t kept = found < LINE_LIMIT - length ? found : LINE_LIMIT - length;
    memcpy(source->text + length, source->next, kept);
    source->text[length + kept] = '\0';
    source->cut = source->cut || kept < found;
    source->next += found;
    return length + kept;
}

static ambi_status take_line(line_source *source)
{
    size_t length = 0;
    while (source->next < source->end) {
        length = extend_line(source, length);
        if (source->next < source->end) {
            char ending = *source->next++;
            source->after_return = ending == '\r';
            if (ending == '\0')
                return FAIL(AMBI_ERROR_FILE, "found a NUL byte; the file is damaged, or not text");
            break;
        }
        TRY(lines_fill(source, 1));
    }
    return AMBI_OK;
}

ambi_status lines_next(line_source *source)
{
    if (source->is_held) {
        source->is_held = false;
        return AMBI_OK;
    }
    TRY(lines_fill_text(source, 1));
    source->text[0] = '\0';
    source->cut = false;
    source->ended = source->next == source->end;
    source->number += !source->ended;
    return take_line(source);
}

ambi_status lines_close(line_source *source, ambi_status status)
{
    input_close(&source->bytes);
    free(source->block);
    if (status == AMBI_OK)
        return AMBI_OK;
    if (source->number > 0)
        error_set("line %" PRId64 ": %s", source->number, ambi_last_error());
    if (source->bytes.member[0] != '\0')
        error_naming(source->bytes.member, status);
    return error_naming(strcmp(source->path, "-") == 0 ? "standard input" : source->path, status);
}
