/* Bytes, or text in the C locale, to a destination; and gzipped if the path ends in ".gz". */
#ifndef IO_OUTPUT_H
#define IO_OUTPUT_H

#include "base/destination.h"

#include <zlib.h>

typedef struct output {
    const char *path;
    destination place;
    gzFile file;
} output;

/* Call output_close even after a failure. */
ambi_status output_open(output *out, const char *path);

/* A line or so at a time. */
ambi_status output_print(output *out, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

ambi_status output_write(output *out, const void *data, size_t bytes);

/* As destination_close; a failure gets "PATH: " before its message. */
ambi_status output_close(output *out, ambi_status status);

#endif
