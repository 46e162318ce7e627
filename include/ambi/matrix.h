/* Sparse matrices, held on the device. Rows and columns number at most 2^31 - 1 each; entries are
 * limited by memory alone. ambi/io.h reads and generates matrices. */
#ifndef AMBI_MATRIX_H
#define AMBI_MATRIX_H

#include <ambi/array.h>

AMBI_BEGIN_DECLARATIONS

/* Copies a matrix from CSR in host or device memory. `offsets` (rows + 1 of them) and `columns` are
 * both of `index_type`, AMBI_I32 or AMBI_I64. A row may be unsorted; duplicates are summed, and
 * zeros kept. Options: format, type, dictionary, base. ambi/assembly.h has the other ways in and
 * out. */
ambi_status ambi_matrix_from_csr(ambi_context *context, int64_t rows, int64_t cols,
                                 ambi_type index_type, const void *offsets, const void *columns,
                                 ambi_type value_type, const void *values, const char *options,
                                 ambi_matrix **matrix);

/* Sets all of y from x, which it must not change. It may use them as any arrays, on either side,
 * until it returns. */
typedef ambi_status (*ambi_product_function)(ambi_array *x, ambi_array *y, void *user);

/* A matrix with no entries, for products and solves: `product` gives y = A x. `adjoint` gives
 * y = A^H x; it may be NULL, unless a transposed product, BiCG or LSQR needs it. */
ambi_status ambi_matrix_from_function(ambi_context *context, ambi_type type, int64_t rows,
                                      int64_t cols, ambi_product_function product,
                                      ambi_product_function adjoint, void *user,
                                      ambi_matrix **matrix);

/* Writes 0-based CSR with sorted rows into host or device memory: rows + 1 offsets, and nnz
 * columns and values of the matrix's type. */
ambi_status ambi_matrix_to_csr(const ambi_matrix *matrix, int64_t *offsets, int64_t *columns,
                               void *values);

void ambi_matrix_destroy(ambi_matrix *matrix);

ambi_context *ambi_matrix_context(const ambi_matrix *matrix);
ambi_type ambi_matrix_type(const ambi_matrix *matrix);
int64_t ambi_matrix_rows(const ambi_matrix *matrix);
int64_t ambi_matrix_cols(const ambi_matrix *matrix);

/* Stored entries: explicit zeros count, and padding does not. */
int64_t ambi_matrix_nnz(const ambi_matrix *matrix);

/* The format in use, never "auto" or "tune"; and why they chose it, in words for a person. */
const char *ambi_matrix_format(const ambi_matrix *matrix);
const char *ambi_matrix_format_reason(const ambi_matrix *matrix);

/* The side of the dense blocks that share an index, which is 1 if there are none; and 1 if the
 * values are stored as a dictionary's codes, else 0. */
int ambi_matrix_block_size(const ambi_matrix *matrix);
int ambi_matrix_has_dictionary(const ambi_matrix *matrix);

/* The device memory that it takes, cached transposes included; and what a product reads of that. */
int64_t ambi_matrix_bytes(const ambi_matrix *matrix);
int64_t ambi_matrix_product_bytes(const ambi_matrix *matrix);

/* diagonal_i = a_ii, or 0 where that is not stored. Its length is the lesser of rows and cols. */
ambi_status ambi_matrix_diagonal(const ambi_matrix *a, ambi_array *diagonal);

/* y = alpha A x + beta y. With beta = 0, y is not read; with alpha = 0, neither A nor x is.
 * The general forms take host pointers to scalars of the matrix's type. */
ambi_status ambi_spmv(double alpha, const ambi_matrix *a, ambi_array *x, double beta,
                      ambi_array *y);
ambi_status ambi_spmv_general(const void *alpha, const ambi_matrix *a, ambi_array *x,
                              const void *beta, ambi_array *y);

/* y = alpha op(A) x + beta y. The first transposed product builds a transpose, which the matrix
 * keeps, and keeps up to date. */
ambi_status ambi_spmv_op(ambi_operation operation, double alpha, const ambi_matrix *a,
                         ambi_array *x, double beta, ambi_array *y);
ambi_status ambi_spmv_op_general(ambi_operation operation, const void *alpha, const ambi_matrix *a,
                                 ambi_array *x, const void *beta, ambi_array *y);

/* The same for several vectors, reading A once for each eight. They are the columns of x and y,
 * whose shapes (ambi_array_set_shape) give their number, and may have either order. */
ambi_status ambi_spmm(ambi_operation operation, double alpha, const ambi_matrix *a, ambi_array *x,
                      double beta, ambi_array *y);
ambi_status ambi_spmm_general(ambi_operation operation, const void *alpha, const ambi_matrix *a,
                              ambi_array *x, const void *beta, ambi_array *y);

AMBI_END_DECLARATIONS

#endif
