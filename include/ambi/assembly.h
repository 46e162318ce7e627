/* Assembly: matrices from CSC, triplets and elements, new values on an old pattern, and export.
 * ambi_matrix_from_csr is in ambi/matrix.h.
 *
 * Indices are AMBI_I32 or AMBI_I64, count from the option base, and may come in any order.
 * Duplicates are summed in the order given, and zeros are kept. A bad index is an error that gives
 * its position. Each array may be in host or device memory, and is yours again once the call has
 * returned. */
#ifndef AMBI_ASSEMBLY_H
#define AMBI_ASSEMBLY_H

#include <ambi/matrix.h>

AMBI_BEGIN_DECLARATIONS

/* From compressed columns, with cols + 1 offsets. Options: format, type, dictionary, base. */
ambi_status ambi_matrix_from_csc(ambi_context *context, int64_t rows, int64_t cols,
                                 ambi_type index_type, const void *offsets, const void *row_indices,
                                 ambi_type value_type, const void *values, const char *options,
                                 ambi_matrix **matrix);

/* From `count` triplets, held as three arrays. Options: format, type, dictionary, base. */
ambi_status ambi_matrix_from_triplets(ambi_context *context, int64_t rows, int64_t cols,
                                      int64_t count, ambi_type index_type, const void *row_indices,
                                      const void *column_indices, ambi_type value_type,
                                      const void *values, const char *options,
                                      ambi_matrix **matrix);

/* How many values the matrix was given, duplicates and skipped ones included. For one that was
 * read, generated, converted or computed, that is ambi_matrix_nnz. */
int64_t ambi_matrix_value_count(const ambi_matrix *matrix);

/* Replaces all values, on the device and with no new analysis. They come in the order in which the
 * first ones were given; for a matrix that was read, generated, converted or computed, in that of
 * ambi_matrix_to_csr. Another scalar type is converted, and checked as for the option type. After a
 * failure the matrix is as it was. Its solvers notice the change. It cannot be recorded. */
ambi_status ambi_matrix_set_values(ambi_matrix *matrix, ambi_array *values);

/* As ambi_matrix_to_csr, with indices of your choice. Options: base. */
ambi_status ambi_matrix_export_csr(const ambi_matrix *matrix, ambi_type index_type, void *offsets,
                                   void *columns, void *values, const char *options);

/* A builder collects entries and elements of `value_type` on the host. Options: format, type,
 * dictionary, base, and these:
 *
 *     element_order=column   element matrices are column-major, as in Fortran
 *     below_base=skip        an index under base drops its row or column of the element
 */
ambi_status ambi_builder_create(ambi_context *context, int64_t rows, int64_t cols,
                                ambi_type value_type, const char *options, ambi_builder **builder);
void ambi_builder_destroy(ambi_builder *builder);

/* A(row, column) += value. The general form takes a host pointer to a scalar of the builder's type.
 * Whatever adds to a builder leaves it as it was if it fails. */
ambi_status ambi_builder_add(ambi_builder *builder, int64_t row, int64_t column, double value);
ambi_status ambi_builder_add_general(ambi_builder *builder, int64_t row, int64_t column,
                                     const void *value);

/* Adds `count` dense elements of m by n. Each has m row indices, n column indices and m n values,
 * which follow those of the one before. NULL values are zeros, for ambi_matrix_set_values to
 * replace. */
ambi_status ambi_builder_add_elements(ambi_builder *builder, int64_t count, int64_t m, int64_t n,
                                      ambi_type index_type, const void *row_indices,
                                      const void *column_indices, const void *values);

/* Makes a new matrix of what the builder holds, and leaves the builder as it is. */
ambi_status ambi_builder_assemble(const ambi_builder *builder, ambi_matrix **matrix);

/* Forgets all that was added, and keeps the memory for the next round. */
ambi_status ambi_builder_clear(ambi_builder *builder);

/* Replaces the values of an assembled matrix with the builder's, with no new analysis. The builder
 * must hold the indices that the matrix was assembled from, in the same order and in elements of
 * the same shapes; others are refused. */
ambi_status ambi_builder_reassemble(const ambi_builder *builder, ambi_matrix *matrix);

AMBI_END_DECLARATIONS

#endif
