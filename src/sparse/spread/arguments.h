/* The arguments of the kernels on distributed matrices. */
#ifndef SPARSE_SPREAD_ARGUMENTS_H
#define SPARSE_SPREAD_ARGUMENTS_H

#include "sparse/kernel/product.h"

/* A row of `whole` is that of `local`, and then that of `border`, whose columns count the ghosts.
 * Where `whole` has no columns, only values move. */
typedef struct parts_arguments {
    struct control control;
    device_csr whole;
    device_csr local;
    device_csr border;
    int joins;
} parts_arguments;

/* Lists the rows that have entries; `ranks` counts those before each. */
typedef struct listing_rows_arguments {
    struct control control;
    device_csr a;
    int64_t *ranks;
    int32_t *rows;
} listing_rows_arguments;

/* y += alpha B ghosts, over the rows listed; and if wanted, totals = Re(x^H of what was added). */
typedef struct border_arguments {
    struct control control;
    device_csr b;
    int64_t count;
    const int32_t *rows;
    scalar_value alpha;
    const void *ghosts;
    const void *x;
    void *y;
    int64_t y_step;
} border_arguments;

/* Row i of `to` is row rows[i] of `from`. */
typedef struct selection_of_rows {
    struct control control;
    device_csr from;
    const int32_t *rows;
    device_csr to;
} selection_of_rows;

/* For the columns of `a` from `owned` on: marks those in use, or gives each another place. */
typedef struct ghost_arguments {
    struct control control;
    device_csr a;
    int64_t owned;
    int32_t *places;
} ghost_arguments;

#endif
