/* Matrix algebra, on the matrices' device. Arguments share a context and a scalar type, and the
 * same call gives the same bits every time. None of these calls can be recorded.
 *
 * A call that makes a matrix takes the options format, type and dictionary, and keeps entries that
 * are zero. A call that changes one keeps its pattern and format, and changes nothing if it fails.
 * The general forms take each scalar by a host pointer to one element of the matrix's type. */
#ifndef AMBI_ALGEBRA_H
#define AMBI_ALGEBRA_H

#include <ambi/matrix.h>

AMBI_BEGIN_DECLARATIONS

/* A copy in another format or type. It refuses to drop an imaginary part, or to overflow. */
ambi_status ambi_matrix_convert(const ambi_matrix *a, const char *options, ambi_matrix **copy);

/* T = op(A) */
ambi_status ambi_matrix_transpose(ambi_operation operation, const ambi_matrix *a,
                                  const char *options, ambi_matrix **t);

/* C = alpha A + beta B, on the union of the patterns. A term whose factor is 0 spreads no NaN. */
ambi_status ambi_matrix_sum(double alpha, const ambi_matrix *a, double beta, const ambi_matrix *b,
                            const char *options, ambi_matrix **c);
ambi_status ambi_matrix_sum_general(const void *alpha, const ambi_matrix *a, const void *beta,
                                    const ambi_matrix *b, const char *options, ambi_matrix **c);

/* C = A B */
ambi_status ambi_matrix_product(const ambi_matrix *a, const ambi_matrix *b, const char *options,
                                ambi_matrix **c);

/* C = A B again, after the values have changed. C must store every entry of the product; any others
 * become 0. */
ambi_status ambi_matrix_product_values(const ambi_matrix *a, const ambi_matrix *b, ambi_matrix *c);

/* A = alpha A */
ambi_status ambi_matrix_scale(double alpha, ambi_matrix *a);
ambi_status ambi_matrix_scale_general(const void *alpha, ambi_matrix *a);

/* A = diag(left) A diag(right). Either may be NULL, for the identity. */
ambi_status ambi_matrix_scale_rows_cols(ambi_array *left, ambi_matrix *a, ambi_array *right);

/* A = A + alpha diag(d), or A + alpha I if d is NULL. The whole diagonal must be stored. */
ambi_status ambi_matrix_add_diagonal(double alpha, ambi_array *d, ambi_matrix *a);
ambi_status ambi_matrix_add_diagonal_general(const void *alpha, ambi_array *d, ambi_matrix *a);

/* The value 2 is left out, so that a vector's AMBI_NORM_2 is refused. */
typedef enum ambi_matrix_norm_kind {
    AMBI_MATRIX_NORM_MAX = 0,      /* the largest modulus of an entry */
    AMBI_MATRIX_NORM_1 = 1,        /* the largest sum of moduli in a column */
    AMBI_MATRIX_NORM_INFINITY = 3, /* and in a row */
    AMBI_MATRIX_NORM_FROBENIUS = 4
} ambi_matrix_norm_kind;

/* It sums in double precision, and no square overflows or underflows. A NaN gives NaN. */
ambi_status ambi_matrix_norm(const ambi_matrix *a, ambi_matrix_norm_kind norm, double *result);

typedef enum ambi_dirichlet_kind {
    AMBI_DIRICHLET_ROWS_AND_COLUMNS = 0, /* keeps a symmetric matrix symmetric */
    AMBI_DIRICHLET_ROWS = 1
} ambi_dirichlet_kind;

/* Makes the square system A x = b give x[indices[k]] = g[k]. Those rows become zero but for
 * `diagonal`, which must be stored, and there b = diagonal g. If their columns become zero too, the
 * rest of b loses A[:, indices] g.
 *
 * `indices` is of AMBI_I32 or AMBI_I64, in any order; of repeats, the last counts. g may be NULL
 * for zeros, and b if only the matrix is wanted. Option: base, which is 0 unless given here,
 * however the matrix was built. */
ambi_status ambi_matrix_dirichlet(ambi_dirichlet_kind kind, ambi_array *indices, ambi_array *g,
                                  double diagonal, const char *options, ambi_matrix *a,
                                  ambi_array *b);

AMBI_END_DECLARATIONS

#endif
