#include "io/zip.h"

#include "base/common.h"
#include "base/error.h"
#include "base/failure.h"

#include <string.h>

#define TRAILER_MARK "PK\7\10"
#define DIRECTORY_MARK "PK\1\2"

enum { IS_ENCRYPTED = 1, HAS_TRAILER = 8, STORED = 0, WIDE_FIELD = 1 };

typedef struct __attribute__((packed)) local_header {
    char mark[4];
    uint16_t version, flags, method, time, date;
    uint32_t checksum, stored_bytes, bytes;
    uint16_t name_bytes, extra_bytes;
} local_header;

static ambi_status refuse_damage(void)
{
    return FAIL(AMBI_ERROR_FILE, "the zip archive is damaged or truncated; copy the file again");
}

static ambi_status start_inflating(zip_member *self)
{
    int code = self->stream.state != NULL ? inflateReset(&self->stream)
                                          : inflateInit2(&self->stream, -MAX_WBITS);
    return code == Z_OK ? AMBI_OK : fail_to("read the file", ENOMEM);
}

ambi_status zip_next(zip_member *self)
{
    line_source *source = self->source;
    local_header header;
    self->name[0] = '\0';
    TRY(bytes_take(bytes_of_lines(source), &header, sizeof header));
    if (memcmp(header.mark, DIRECTORY_MARK, sizeof header.mark) == 0)
        return AMBI_OK;
    size_t rest = (size_t)header.name_bytes + header.extra_bytes;
    TRY(lines_fill(source, rest));
    if (memcmp(header.mark, ZIP_MEMBER_MARK, sizeof header.mark) != 0 || header.name_bytes == 0 ||
        (size_t)(source->end - source->next) < rest)
        return refuse_damage();
    if ((header.flags & IS_ENCRYPTED) != 0 ||
        (header.method != STORED && header.method != Z_DEFLATED))
        return FAIL(AMBI_ERROR_FILE, "the zip archive is encrypted, or not compressed by deflate");
    size_t kept = (size_t)min64(header.name_bytes, ZIP_NAME_BYTES - 1);
    memcpy(self->name, source->next, kept);
    self->name[kept] = '\0';
    self->is_wide = header.extra_bytes >= 2 && source->next[header.name_bytes] == WIDE_FIELD;
    source->next += rest;
    self->is_deflated = header.method == Z_DEFLATED;
    self->has_trailer = (header.flags & HAS_TRAILER) != 0;
    self->has_ended = false;
    self->expected_checksum = header.checksum;
    self->checksum = 0;
    return self->is_deflated ? start_inflating(self) : AMBI_OK;
}

static ambi_status inflate_some(zip_member *self, void *to, size_t bytes, size_t *got)
{
    line_source *source = self->source;
    z_stream *stream = &self->stream;
    stream->next_out = to;
    stream->avail_out = (uInt)bytes;
    while (stream->avail_out > 0 && !self->has_ended) {
        TRY(lines_fill(source, 1));
        stream->next_in = (Bytef *)source->next;
        stream->avail_in = (uInt)(source->end - source->next);
        int code = inflate(stream, Z_NO_FLUSH);
        source->next = (const char *)stream->next_in;
        self->has_ended = code == Z_STREAM_END;
        if (code != Z_OK && code != Z_STREAM_END)
            return code == Z_MEM_ERROR ? fail_to("read the file", ENOMEM) : refuse_damage();
    }
    *got = bytes - stream->avail_out;
    return AMBI_OK;
}

static ambi_status read_member(void *state, void *to, size_t bytes, size_t *got)
{
    zip_member *self = state;
    byte_source stored = bytes_of_lines(self->source);
    TRY(self->is_deflated ? inflate_some(self, to, bytes, got)
                          : stored.read(stored.state, to, bytes, got));
    self->checksum = (uint32_t)crc32_z(self->checksum, to, *got);
    return AMBI_OK;
}

byte_source zip_bytes(zip_member *self)
{
    return (byte_source){read_member, self};
}

static ambi_status read_trailer(zip_member *self)
{
    byte_source from = bytes_of_lines(self->source);
    uint64_t sizes[2];
    TRY(bytes_take(from, &self->expected_checksum, sizeof(uint32_t)));
    if (memcmp(&self->expected_checksum, TRAILER_MARK, sizeof(uint32_t)) == 0)
        TRY(bytes_take(from, &self->expected_checksum, sizeof(uint32_t)));
    return bytes_take(from, sizes, self->is_wide ? sizeof sizes : sizeof sizes / 2);
}

ambi_status zip_finish(zip_member *self)
{
    char more = 0;
    size_t got = 0;
    if (self->is_deflated)
        TRY(inflate_some(self, &more, 1, &got));
    if (got == 0 && self->has_trailer)
        TRY(read_trailer(self));
    return got == 0 && self->checksum == self->expected_checksum ? AMBI_OK : refuse_damage();
}

void zip_close(zip_member *self)
{
    if (self->stream.state != NULL)
        inflateEnd(&self->stream);
}
