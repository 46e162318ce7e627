/* CSR in host memory: the form of a matrix that is read, generated or written. */
#ifndef SPARSE_HOST_CSR_H
#define SPARSE_HOST_CSR_H

#include <ambi/status.h>
#include <ambi/types.h>

#include <stdbool.h>

/* Indices count from 0. A zeroed struct is empty, and owns nothing. */
typedef struct host_csr {
    ambi_type type;
    int64_t rows;
    int64_t cols;
    int64_t *offsets; /* rows + 1 */
    int32_t *columns;
    void *values;
} host_csr;

static inline int64_t host_csr_entries(const host_csr *csr)
{
    return csr->offsets[csr->rows];
}

/* Refuses sizes that are negative, or too large for 32-bit indices. */
ambi_status host_csr_check_size(int64_t rows, int64_t cols);

/* Building takes two steps. Create, and store the length of row i in offsets[i + 1]; then allocate
 * the entries, which sums the lengths into offsets, and fill them. After a failure of any function
 * here, host_csr_destroy is all that is left to call. */
ambi_status host_csr_create(host_csr *csr, ambi_type type, int64_t rows, int64_t cols);
ambi_status host_csr_allocate_entries(host_csr *csr);

/* The second step, for offsets that are sums already. */
ambi_status host_csr_allocate_counted(host_csr *csr);

/* Sorts each row by column, and sums duplicates in the order given. Zeros stay. */
ambi_status host_csr_normalize(host_csr *csr);

/* Changes the scalar type. Refuses to drop an imaginary part, or to overflow a finite value. */
ambi_status host_csr_convert(host_csr *csr, ambi_type type);

/* Fails over an entry that such a change would lose. */
ambi_status host_csr_refuse_loss(int64_t row, int64_t column, bool is_imaginary, ambi_type from,
                                 ambi_type to);

void host_csr_destroy(host_csr *csr);

#endif
