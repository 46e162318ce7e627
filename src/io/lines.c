#include "io/lines.h"

#include "base/error.h"
#include "base/failure.h"
#include "base/memory.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_BYTES = 128 << 10 };

static ambi_status check_stream(gzFile file)
{
    int error = errno;
    int code = Z_OK;
    gzerror(file, &code);
    switch (code) {
    case Z_OK:
        return AMBI_OK;
    case Z_ERRNO:
        return fail_to("read the file", error);
    case Z_MEM_ERROR:
        return fail_to("read the file", ENOMEM);
    case Z_BUF_ERROR:
        return FAIL(AMBI_ERROR_FILE, "the gzip data is truncated; copy or download the file again");
    default:
        return FAIL(AMBI_ERROR_FILE, "the gzip data is corrupt; copy or download the file again");
    }
}

/* Leaves next == end only at the end of the file. */
static ambi_status refill(line_source *source)
{
    if (source->next < source->end)
        return AMBI_OK;
    int bytes = gzread(source->file, source->block, BLOCK_BYTES);
    TRY(check_stream(source->file));
    source->block[bytes] = '\0';
    source->next = source->block;
    source->end = source->block + bytes;
    return AMBI_OK;
}

ambi_status lines_open(line_source *source, const char *path)
{
    *source = (line_source){.path = path, .block = memory_allocate(BLOCK_BYTES + 1, 1)};
    if (source->block == NULL)
        return AMBI_ERROR_MEMORY;
    source->next = source->end = source->block;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_to("open the file", errno);
    source->file = gzdopen(descriptor, "r");
    if (source->file == NULL) {
        close(descriptor);
        return fail_to("open the file", ENOMEM);
    }
    TRY(refill(source));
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
        TRY(refill(source));
    }
    return AMBI_OK;
}

ambi_status lines_next(line_source *source)
{
    TRY(refill(source));
    if (source->after_return && *source->next == '\n') {
        source->next++;
        TRY(refill(source));
    }
    source->text[0] = '\0';
    source->cut = false;
    source->ended = source->next == source->end;
    source->number += !source->ended;
    return take_line(source);
}

ambi_status lines_close(line_source *source, ambi_status status)
{
    if (source->file != NULL)
        gzclose(source->file);
    free(source->block);
    if (status == AMBI_OK)
        return AMBI_OK;
    if (source->number == 0)
        return error_naming(source->path, status);
    return FAIL(status, "%s: line %" PRId64 ": %s", source->path, source->number,
                ambi_last_error());
}
