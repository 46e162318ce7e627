/* Arrays of numbers as a file has them, and the matrices that are made of such arrays. */
#ifndef IO_BINARY_H
#define IO_BINARY_H

#include "base/growing.h"
#include "io/reading.h"

/* Where bytes come from. It gets fewer than it is asked for only at the end. */
typedef struct byte_source {
    ambi_status (*read)(void *state, void *to, size_t bytes, size_t *got);
    void *state;
} byte_source;

byte_source bytes_of_lines(line_source *source);

/* Fails if the source ends first. */
ambi_status bytes_take(byte_source from, void *to, size_t bytes);

/* `items.item_bytes` is an element's size, and free(items.items) ends it. */
typedef struct binary {
    growing items;
    char kind; /* as NumPy has them: 'b', 'i', 'u', 'f' or 'c'; or 'S' or 'U', of letters */
    bool is_big_endian;
} binary;

/* Appends elements. Memory follows those that really arrive. */
ambi_status binary_take(byte_source from, int64_t count, binary *self);

/* An unsigned integer past INT64_MAX comes out negative. */
int64_t binary_integer(const binary *self, int64_t index);
number binary_number(const binary *self, int64_t index);

static inline ambi_type binary_type(const binary *self)
{
    return self->kind == 'c' ? AMBI_C128 : AMBI_F64;
}

/* CSR or CSC, of single entries or of blocks that are each stored by rows. */
typedef struct compressed {
    const binary *offsets;
    const binary *indices;
    const binary *values; /* or NULL, for ones */
    int first_index;
    bool by_columns;
    int64_t block_rows;
    int64_t block_cols;
} compressed;

/* These check the arrays against the outline, which has been begun, and add the entries. */
ambi_status binary_add_compressed(reading *self, const compressed *matrix);
ambi_status binary_add_dense(reading *self, const binary *values, bool by_columns);

#endif
