/* CSR as kernels take it. */
#ifndef SPARSE_KERNEL_CSR_VIEW_H
#define SPARSE_KERNEL_CSR_VIEW_H

#include "sparse/kernel/arguments.h"

#include <ambi/types.h>

/* Indices count from 0, and each row's columns rise strictly. An entry's *position* is its index
 * in `columns` and `values`. */
typedef struct device_csr {
    ambi_type type;
    int64_t rows;
    int64_t cols;
    int64_t entries;
    int64_t *offsets; /* rows + 1 */
    int32_t *columns;
    void *values;
} device_csr;

/* The last i in [low, high) with starts[i] <= key, given that starts[low] <= key. With a matrix's
 * offsets and a position, that is the entry's row. */
SHARED_FUNCTION int64_t last_at_most(const int64_t *starts, int64_t low, int64_t high, int64_t key)
{
    while (high - low > 1) {
        int64_t middle = low + (high - low) / 2;
        if (starts[middle] <= key)
            low = middle;
        else
            high = middle;
    }
    return low;
}

#endif
