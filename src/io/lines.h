/* The lines of a text file, plain or gzipped, in constant memory. It never seeks, so pipes work. */
#ifndef IO_LINES_H
#define IO_LINES_H

#include <ambi/status.h>

#include <stdbool.h>
#include <stdint.h>
#include <zlib.h>

enum { LINE_LIMIT = 4096 }; /* four times what the Matrix Market specification allows */

typedef struct line_source {
    char text[LINE_LIMIT + 1]; /* the current line without its ending; the caller may change it */
    int64_t number;            /* of that line, from 1 */
    bool cut;                  /* it goes on past LINE_LIMIT */
    bool ended;                /* there was no further line */

    /* [next, end) is read but not yet used, and *end is NUL. Once open, it is the file's head. */
    const char *next;
    const char *end;

    const char *path;
    gzFile file;
    char *block;
    bool after_return;
} line_source;

/* Skips a UTF-8 byte order mark. Call lines_close even after a failure. */
ambi_status lines_open(line_source *source, const char *path);

/* LF, CRLF and CR each end a line, as does the end of the file. A NUL byte is an error. */
ambi_status lines_next(line_source *source);

/* Returns `status`. If that is a failure, puts "PATH: line N: " before its message, so that no
 * parser needs to know where it is. */
ambi_status lines_close(line_source *source, ambi_status status);

#endif
