/* The members of a zip archive in turn, by their local headers, so that a pipe serves. */
#ifndef IO_ZIP_H
#define IO_ZIP_H

#include "io/binary.h"

#define ZIP_MEMBER_MARK "PK\3\4"

enum { ZIP_NAME_BYTES = 64 };

/* It starts with only `source` set. */
typedef struct zip_member {
    line_source *source;
    char name[ZIP_NAME_BYTES]; /* perhaps cut; empty past the last */
    bool is_deflated;
    bool has_trailer; /* the sizes and the checksum follow the data */
    bool is_wide;
    bool has_ended;
    uint32_t checksum;
    uint32_t expected_checksum;
    z_stream stream;
} zip_member;

/* Before the next, the caller reads all of a member's bytes, and finishes it. */
ambi_status zip_next(zip_member *self);
byte_source zip_bytes(zip_member *self);
ambi_status zip_finish(zip_member *self);

void zip_close(zip_member *self);

#endif
