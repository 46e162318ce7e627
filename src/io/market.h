/* The Matrix Market format: a banner, a line of sizes, then one entry a line. */
#ifndef IO_MARKET_H
#define IO_MARKET_H

#include "io/lines.h"
#include "io/triplets.h"

typedef enum market_field { FIELD_REAL, FIELD_INTEGER, FIELD_COMPLEX, FIELD_PATTERN } market_field;

typedef struct market_header {
    bool vector; /* one size and one index, where a matrix has two */
    bool array;  /* no indices: the values go down each column in turn */
    market_field field;
    outline outline;
} market_header;

/* Reads from the top of the file through the line of sizes. */
ambi_status market_read_header(line_source *source, market_header *header);

/* Reads the rest, reporting progress to `context`. The caller destroys `csr`, even after a
 * failure. */
ambi_status market_read_entries(line_source *source, const market_header *header, window kept,
                                ambi_context *context, host_csr *csr);

ambi_status market_write_matrix(const char *path, const host_csr *csr);
ambi_status market_write_vector(const char *path, ambi_type type, const void *values,
                                int64_t length);

#endif
