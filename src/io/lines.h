/* An input through a buffer, in constant memory: as lines of text, or as bytes. */
#ifndef IO_LINES_H
#define IO_LINES_H

#include "io/input.h"

enum { LINE_LIMIT = 4096 }; /* four times what the Matrix Market specification allows */

/* A NUL follows its text. Once it is in use, `end` counts and its length does not. */
typedef struct text_block {
    char *text;
    size_t length;
    size_t capacity;
} text_block;

typedef struct line_source {
    char text[LINE_LIMIT + 1]; /* the current line without its ending; the caller may change it */
    int64_t number;            /* of that line, from 1 */
    bool cut;                  /* it goes on past LINE_LIMIT */
    bool ended;                /* there was no further line */
    bool is_held;              /* lines_next gives it again, as `text` now has it */

    /* [next, end) is read but not yet used, and *end is NUL. Once open, it is the file's head. */
    const char *next;
    const char *end;

    const char *path;
    input bytes;
    enum { NARROW, UTF16_LITTLE, UTF16_BIG } encoding;
    text_block block;
    text_block ahead; /* what comes after `end` */
    bool after_return;
} line_source;

/* Skips a byte order mark, and narrows UTF-16. Call lines_close even after a failure. */
ambi_status lines_open(line_source *source, const char *path, wanted what);

/* LF, CRLF and CR each end a line, as does the end of the file. A NUL byte is an error. */
ambi_status lines_next(line_source *source);

/* Makes [next, end) at least `bytes` long, or all that is left. A caller may move `next` on. */
ambi_status lines_fill(line_source *source, size_t bytes);

/* The same between lines, so that `next` is not the LF of a CRLF. */
ambi_status lines_fill_text(line_source *source, size_t bytes);

/* Makes `cut` the end for now, and reads until `bytes` follow it. Other threads may meanwhile look
 * at what lies before it. */
ambi_status lines_read_ahead(line_source *source, const char *cut, size_t bytes);

/* Frees the text, and checks what is left of a compressed file or an archive. */
ambi_status lines_finish(line_source *source);

/* Returns `status`. If that is a failure, puts "PATH: line N: " before its message, so that no
 * parser needs to know where it is. */
ambi_status lines_close(line_source *source, ambi_status status);

#endif
