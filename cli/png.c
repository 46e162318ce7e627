/* The least PNG: a header, one deflated chunk of unfiltered lines, and an end. */
#include "png.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <zlib.h>

static void write_chunk(FILE *out, const char type[4], const void *data, size_t bytes)
{
    uint32_t length = htonl((uint32_t)bytes);
    uint32_t check = htonl((uint32_t)crc32_z(crc32_z(0, (const Bytef *)type, 4), data, bytes));
    fwrite(&length, sizeof length, 1, out);
    fwrite(type, 1, 4, out);
    fwrite(data, 1, bytes, out);
    fwrite(&check, sizeof check, 1, out);
}

bool png_write(FILE *out, int64_t height, int64_t width, pixel_function grey_at,
               const void *subject)
{
    enum { HEADER_BYTES = 13 };
    uLong bytes = (uLong)(height * (width + 1)); /* a line begins with its filter, 0 */
    uLong packed_bytes = compressBound(bytes);
    Bytef *lines = calloc(bytes + packed_bytes, 1);
    if (lines == NULL)
        return false;
    for (int64_t y = 0; y < height; y++)
        for (int64_t x = 0; x < width; x++)
            lines[y * (width + 1) + 1 + x] = grey_at(subject, y, x);
    Bytef *packed = lines + bytes;
    bool is_packed = compress(packed, &packed_bytes, lines, bytes) == Z_OK;
    struct {
        uint32_t width;
        uint32_t height;
        uint8_t bits;
        uint8_t grey_and_plain[4];
    } header = {htonl((uint32_t)width), htonl((uint32_t)height), 8, {0}};
    fputs("\x89PNG\r\n\x1a\n", out);
    write_chunk(out, "IHDR", &header, HEADER_BYTES);
    write_chunk(out, "IDAT", packed, packed_bytes);
    write_chunk(out, "IEND", "", 0);
    free(lines);
    return is_packed;
}
