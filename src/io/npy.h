/* NumPy's .npy: a mark, a Python dictionary of the type, the order and the shape, and the elements.
 */
#ifndef IO_NPY_H
#define IO_NPY_H

#include "io/binary.h"

#define NPY_MARK "\x93NUMPY"

enum { NPY_MOST_RANK = 3 };

/* It starts as {0}, and free(elements.items.items) ends it. */
typedef struct npy_array {
    binary elements;
    bool by_columns;
    int rank;
    int64_t extents[NPY_MOST_RANK]; /* 1 past the rank */
    int64_t count;
} npy_array;

/* binary_take then gets the elements. */
ambi_status npy_read_header(byte_source from, npy_array *array);

/* The outline of a dense matrix or a vector, if the array can be one. */
ambi_status npy_check_dense(const reading *self, const npy_array *array, outline *whole);

#endif
