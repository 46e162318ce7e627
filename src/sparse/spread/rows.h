/* A process's rows as CSR, with a layout: the form in which set-up works on a distributed matrix.
 * All these are collective, and they wait. With the trivial layout they come to what one process
 * does, which for most is nothing. The caller destroys what they make or change in any case. */
#ifndef SPARSE_SPREAD_ROWS_H
#define SPARSE_SPREAD_ROWS_H

#include "sparse/device_csr.h"
#include "sparse/layout/layout.h"

/* Appends the rows that are the ghosts of `wanted`, and widens b's halo to their columns. If
 * `wanted` is the halo of A, then A B is now a local product. */
ambi_status rows_add_ghosts(const halo *wanted, device_csr *b, layout *of_b);

/* Likewise for a square matrix, but `wanted` becomes its halo, and entries past that are dropped.
 * It must hold the ghosts that `a` has. */
ambi_status rows_overlap(const halo *wanted, device_csr *a, layout *of_a);

/* The halo of a's rows together with those that are the ghosts of `wanted`. */
ambi_status rows_reach(const halo *wanted, const device_csr *a, layout of_a, halo **reached);

/* Leaves the halo only the ghosts that are in use. */
ambi_status rows_trim_halo(device_csr *a, layout *of_a);

/* Gives the columns other owners. It goes through the host, so it is for small matrices. */
ambi_status rows_reassign_columns(const partition *owners, device_csr *a, layout *of_a);

/* Turns the columns of rows on the host into places, and finds their halo. They were places in
 * `before`, or for NULL, numbers. */
ambi_status rows_place_columns(const partition *owners, const halo *before, host_csr *a,
                               halo **made);

/* T = A^T or A^H */
ambi_status rows_transpose(ambi_context *context, const device_csr *a, layout of_a, bool conjugate,
                           device_csr *t, layout *of_t);

#endif
