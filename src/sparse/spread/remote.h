/* Other processes' rows. They are those near a border, so they go through the host. */
#ifndef SPARSE_SPREAD_REMOTE_H
#define SPARSE_SPREAD_REMOTE_H

#include "sparse/device_csr.h"
#include "sparse/layout/layout.h"

/* CSR whose columns are numbers, rising in each row. It starts as zeros. */
typedef struct remote_rows {
    host_csr csr; /* with no columns of its own */
    int64_t *numbers;
} remote_rows;

/* The first two are collective. The caller destroys what these make in any case. */

/* Gets b's rows that are the ghosts of `wanted`. */
ambi_status remote_fetch(const halo *wanted, const device_csr *b, layout of_b, remote_rows *rows);

/* A halo with the ghosts of `besides`, and the rows' columns. */
ambi_status remote_find_halo(const remote_rows *rows, const halo *besides, halo **made);

/* Gives rows->csr its columns, as places. Entries that have no place are dropped. */
ambi_status remote_place(remote_rows *rows, const halo *places);

/* Returns `outcome`, the status of the work. */
ambi_status remote_destroy(remote_rows *rows, ambi_status outcome);

#endif
