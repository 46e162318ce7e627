#include "io/lines.h"

#include "base/common.h"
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

static ambi_status reserve(text_block *self, size_t bytes)
{
    if (bytes <= self->capacity)
        return AMBI_OK;
    char *grown = memory_resize(self->text, (int64_t)bytes + 1, 1);
    if (grown == NULL)
        return AMBI_ERROR_MEMORY;
    self->text = grown;
    self->capacity = bytes;
    return AMBI_OK;
}

/* Until the block has `bytes`, or the input ends. */
static ambi_status read_into(line_source *source, text_block *to, size_t bytes)
{
    if (to->length >= bytes)
        return AMBI_OK;
    size_t width = source->encoding == NARROW ? 1 : 2;
    size_t asked = width * (size_t)max64((int64_t)(bytes - to->length), BLOCK_BYTES);
    TRY(reserve(to, to->length + asked));
    size_t got = 0;
    ambi_status status = input_read(&source->bytes, to->text + to->length, asked, &got);
    if (status == AMBI_OK)
        to->length += width == 1 ? got : narrow(source, to->text + to->length, got);
    to->text[to->length] = '\0';
    return status;
}

/* Moves [first, end) to the front of what lies ahead. */
static ambi_status put_back(line_source *source, const char *first)
{
    text_block *ahead = &source->ahead;
    size_t bytes = (size_t)(source->end - first);
    if (bytes == 0)
        return AMBI_OK;
    TRY(reserve(ahead, bytes + ahead->length));
    memmove(ahead->text + bytes, ahead->text, ahead->length);
    memcpy(ahead->text, first, bytes);
    ahead->length += bytes;
    ahead->text[ahead->length] = '\0';
    source->block.text[first - source->block.text] = '\0';
    source->end = first;
    return AMBI_OK;
}

ambi_status lines_read_ahead(line_source *source, const char *cut, size_t bytes)
{
    TRY(put_back(source, cut));
    return read_into(source, &source->ahead, bytes);
}

ambi_status lines_fill(line_source *source, size_t bytes)
{
    if ((size_t)(source->end - source->next) >= bytes)
        return AMBI_OK;
    TRY(lines_read_ahead(source, source->next, bytes));
    text_block used = {source->block.text, 0, source->block.capacity};
    source->block = source->ahead;
    source->ahead = used;
    source->next = source->block.text;
    source->end = source->block.text + source->block.length;
    return AMBI_OK;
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
    bytes = narrow(source, source->block.text, bytes);
    source->block.text[bytes] = '\0';
    source->end = source->block.text + bytes;
    source->next += is_marked;
}

ambi_status lines_open(line_source *source, const char *path, wanted what)
{
    *source = (line_source){.path = path};
    source->next = source->end = "";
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

static void drop_text(line_source *source)
{
    free(source->block.text);
    free(source->ahead.text);
    source->block = source->ahead = (text_block){0};
    source->next = source->end = "";
}

ambi_status lines_finish(line_source *source)
{
    drop_text(source);
    source->number = 0;
    return input_finish(&source->bytes);
}

ambi_status lines_close(line_source *source, ambi_status status)
{
    input_close(&source->bytes);
    drop_text(source);
    if (status == AMBI_OK)
        return AMBI_OK;
    if (source->number > 0)
        error_set("line %" PRId64 ": %s", source->number, ambi_last_error());
    if (source->bytes.member[0] != '\0')
        error_naming(source->bytes.member, status);
    return error_naming(strcmp(source->path, "-") == 0 ? "standard input" : source->path, status);
}
