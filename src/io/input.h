/* The bytes of a file, or of standard input: through gzip, and out of a tar archive, as their
 * content tells. It never seeks, so pipes work. */
#ifndef IO_INPUT_H
#define IO_INPUT_H

#include <ambi/status.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <zlib.h>

enum { TAR_BLOCK = 512, TAR_NAME = 100 };

/* Which member of an archive is meant. The SuiteSparse collection has NAME/NAME.mtx, and beside it
 * NAME/NAME_b.mtx and others that begin so. */
typedef enum wanted { WANT_MATRIX, WANT_RHS } wanted;

typedef struct input {
    gzFile file;
    bool is_plain_file; /* then it is read without zlib, by these two */
    int descriptor;
    size_t position;
    double most_bytes; /* that it can hold; infinite if that is not known */
    wanted wanted;
    char member[TAR_NAME + 1]; /* empty unless the file is an archive */
    int64_t left;              /* of the member */
    int64_t padding;           /* after it */
    char head[TAR_BLOCK];
    size_t head_used;
    size_t head_bytes;
} input;

/* The path "-" is standard input. Call input_close even after a failure. */
ambi_status input_open(input *self, const char *path, wanted what);
void input_close(input *self);

/* Gets fewer than `bytes` only at the end. */
ambi_status input_read(input *self, void *to, size_t bytes, size_t *got);

/* Reads to the very end, which is what makes zlib verify its checksum. */
ambi_status input_finish(input *self);

#endif
