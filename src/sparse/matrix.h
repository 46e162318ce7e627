/* A matrix on its device. */
#ifndef SPARSE_MATRIX_H
#define SPARSE_MATRIX_H

#include "sparse/format.h"
#include "sparse/vector/vector.h"

#include <ambi/matrix.h>

struct ambi_matrix {
    atomic_int references;
    ambi_context *context;
    ambi_type type;
    int64_t entries;
    const format *format;
    storage storage;
};

/* Applies the type and format options to a normalised `csr`, whose arrays it may take over. The
 * caller destroys `csr` in any case. */
ambi_status matrix_create(ambi_context *context, host_csr *csr, const option_set *options,
                          ambi_matrix **matrix);

/* One more owner, which lets go with ambi_matrix_destroy. */
ambi_matrix *matrix_retain(ambi_matrix *matrix);

/* Keeps the matrix for the recording that is being made, if there is one. */
void matrix_hold(const ambi_matrix *matrix);

/* The caller destroys `csr` in any case. */
ambi_status matrix_to_host(const ambi_matrix *matrix, host_csr *csr);

/* The spaces of x and of y in y = A x. */
static inline vector_space matrix_domain(const ambi_matrix *a)
{
    return (vector_space){a->context, a->type, a->storage.view.cols};
}

static inline vector_space matrix_range(const ambi_matrix *a)
{
    return (vector_space){a->context, a->type, a->storage.view.rows};
}

/* y = alpha A x + beta y on device memory, with x and y apart. For a square matrix, how.totals may
 * ask for Re(x^H y) at no further traffic. */
ambi_status matrix_multiply(const ambi_matrix *a, number alpha, const void *x, number beta, void *y,
                            control how);

/* The diagonal of a square matrix, into device memory. */
ambi_status matrix_diagonal(const ambi_matrix *a, void *diagonal);

#endif
