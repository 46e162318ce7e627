/* What joins matrices and descriptors. */
#ifndef SPARSE_DESCRIPTOR_MATRICES_H
#define SPARSE_DESCRIPTOR_MATRICES_H

#include "sparse/descriptor/descriptor.h"
#include "sparse/matrix.h"

/* Of rows with these owners and these ghosts. It borrows both. */
static inline layout layout_of(const ambi_descriptor *rows, const halo *columns)
{
    return rows->context->team != NULL ? (layout){rows->halo->owners, (halo *)columns}
                                       : (layout){0};
}

/* Collective. Gives a matrix its descriptors, with the ghosts of its layout. */
ambi_status matrix_describe(ambi_matrix *a, const ambi_descriptor *rows,
                            const ambi_descriptor *cols);

/* Ends a public call that makes a matrix, and returns `outcome`. After a failure there is none. */
ambi_status matrix_deliver(ambi_matrix **made, ambi_status outcome);

ambi_status descriptors_check_pair(const ambi_descriptor *rows, const ambi_descriptor *cols);
ambi_status matrix_require_descriptors(const ambi_matrix *a, const char *call);

/* Collective. As ambi_matrix_redistribute and ambi_matrix_gather; the caller destroys the result in
 * any case. */
ambi_status matrix_redistribute(const ambi_matrix *a, const ambi_descriptor *rows,
                                const ambi_descriptor *cols, const option_set *options,
                                ambi_matrix **copy);
ambi_status matrix_gather(const ambi_matrix *a, int root, const option_set *options,
                          ambi_matrix **whole);

/* Collective. The whole matrix on process 0's host. The caller destroys `csr` in any case. */
ambi_status matrix_gather_to_host(const ambi_matrix *a, host_csr *csr);

/* graph.c: as ambi_descriptor_from_graph; the caller destroys the result in any case. */
ambi_status descriptor_from_graph(const ambi_matrix *a, ambi_descriptor **made);

#endif
