/* Vectors and matrices whose rows are shared out among a context's processes. A context from
 * ambi/mpi.h has several; any other has one, and all of this works there too.
 *
 * A descriptor says which *global* indices each process owns. A process's *local* indices number
 * those in order, and then its *ghosts*: copies of elements that others own. Both count from the
 * descriptor's option base. A distributed vector is an ordinary array of the owned elements.
 *
 * A call that is marked *collective* is made by all processes, in the same order. If it fails on
 * one, it returns that failure on all, and the message names the process. So do products, solvers
 * and all that changes a distributed matrix. None of them can be recorded. */
#ifndef AMBI_DESCRIPTOR_H
#define AMBI_DESCRIPTOR_H

#include <ambi/matrix.h>
#include <ambi/vector.h>

AMBI_BEGIN_DECLARATIONS

int ambi_context_rank(const ambi_context *context);
int ambi_context_processes(const ambi_context *context);

/* Collective. Makes the outcome of a call that is not collective everyone's: it returns AMBI_OK if
 * all processes give that, and otherwise the first one's failure, with its latest message. */
ambi_status ambi_context_agree(ambi_context *context, ambi_status status);

/* Collective. Each gives this process, in this order:
 *
 *     blocks    an equal share of `total` consecutive indices
 *     count     the `owned` indices that follow those of the process before
 *     owners    each index whose element of `owners`, the same everywhere, is its rank
 *     indices   those that it lists; together the lists must hold each index once
 *
 * Lists are in host memory. Option: base. */
ambi_status ambi_descriptor_from_blocks(ambi_context *context, int64_t total, const char *options,
                                        ambi_descriptor **descriptor);
ambi_status ambi_descriptor_from_count(ambi_context *context, int64_t owned, const char *options,
                                       ambi_descriptor **descriptor);
ambi_status ambi_descriptor_from_owners(ambi_context *context, int64_t total, const int *owners,
                                        const char *options, ambi_descriptor **descriptor);
ambi_status ambi_descriptor_from_indices(ambi_context *context, int64_t owned,
                                         const int64_t *indices, const char *options,
                                         ambi_descriptor **descriptor);

/* Collective. Has METIS cut a square distributed matrix's graph, which process 0 gathers for that.
 * ambi_matrix_redistribute then moves the matrix. */
ambi_status ambi_descriptor_from_graph(const ambi_matrix *a, ambi_descriptor **descriptor);

/* Collective. The same owners, with these global indices as the ghosts. Repeats and owned ones are
 * passed over, and the rest are numbered by owner. */
ambi_status ambi_descriptor_with_ghosts(const ambi_descriptor *owners, int64_t count,
                                        const int64_t *indices, ambi_descriptor **descriptor);

void ambi_descriptor_destroy(ambi_descriptor *descriptor);

/* How many indices all processes own, and how many this one owns and has as ghosts. */
int64_t ambi_descriptor_total(const ambi_descriptor *descriptor);
int64_t ambi_descriptor_owned(const ambi_descriptor *descriptor);
int64_t ambi_descriptor_ghosts(const ambi_descriptor *descriptor);

/* Both give -1 for an index that this process does not have. */
int64_t ambi_descriptor_to_global(const ambi_descriptor *descriptor, int64_t local);
int64_t ambi_descriptor_to_local(const ambi_descriptor *descriptor, int64_t global);

/* Collective, on the device. The array has a value for each local index, or the same number of
 * consecutive values for each. The first sets each ghost to its owner's value, for any type. The
 * second adds each ghost to its owner's value, by rising rank, for scalars; the ghosts stay. */
ambi_status ambi_descriptor_exchange(const ambi_descriptor *descriptor, ambi_array *array);
ambi_status ambi_descriptor_accumulate(const ambi_descriptor *descriptor, ambi_array *array);

/* Collective, between an array of all elements by global index and each process's owned ones.
 * `whole` counts on the process `root` alone, and may be NULL elsewhere. */
ambi_status ambi_descriptor_scatter(const ambi_descriptor *descriptor, int root, ambi_array *whole,
                                    ambi_array *part);
ambi_status ambi_descriptor_gather(const ambi_descriptor *descriptor, int root, ambi_array *part,
                                   ambi_array *whole);

/* Collective forms of the calls in ambi/vector.h, which take one process's elements alone. */
ambi_status ambi_descriptor_dot(const ambi_descriptor *descriptor, ambi_array *x, ambi_array *y,
                                double *result);
ambi_status ambi_descriptor_dot_general(const ambi_descriptor *descriptor, ambi_array *x,
                                        ambi_array *y, void *result);
ambi_status ambi_descriptor_norm(const ambi_descriptor *descriptor, ambi_array *x, ambi_norm norm,
                                 double *result);

/* Collective forms of ambi_vector_read and ambi_vector_write. Writing gathers on process 0. */
ambi_status ambi_descriptor_read(const ambi_descriptor *descriptor, const char *path,
                                 const char *options, ambi_array **part);
ambi_status ambi_descriptor_write(const ambi_descriptor *descriptor, ambi_array *part,
                                  const char *path);

/* Collective. A builder of ambi/assembly.h to which any process adds any entry, by global indices.
 * It takes the descriptors' base, and a builder's other options. Assembling and reassembling are
 * collective, and fail if any adding has failed since the builder was made or cleared. */
ambi_status ambi_builder_create_distributed(const ambi_descriptor *rows,
                                            const ambi_descriptor *cols, ambi_type value_type,
                                            const char *options, ambi_builder **builder);

/* As ambi_matrix_from_function. All processes call the functions together, on owned elements. */
ambi_status ambi_matrix_from_function_distributed(const ambi_descriptor *rows,
                                                  const ambi_descriptor *cols, ambi_type type,
                                                  ambi_product_function product,
                                                  ambi_product_function adjoint, void *user,
                                                  ambi_matrix **matrix);

/* The matrix owns these, and the second has its ghosts. They are NULL unless it is distributed:
 * that is, made from descriptors, read or generated without partition=none, or computed from such.
 * Then ambi_matrix_rows, _cols and _nnz count what this process owns, and its CSR has local
 * indices. */
const ambi_descriptor *ambi_matrix_row_descriptor(const ambi_matrix *matrix);
const ambi_descriptor *ambi_matrix_col_descriptor(const ambi_matrix *matrix);

/* The entries on all processes. */
int64_t ambi_matrix_total_nnz(const ambi_matrix *matrix);

/* Collective. A distributed matrix's copy with other owners; or as a whole on the process `root`,
 * and NULL on the others. Options: format, type, dictionary. */
ambi_status ambi_matrix_redistribute(const ambi_matrix *a, const ambi_descriptor *rows,
                                     const ambi_descriptor *cols, const char *options,
                                     ambi_matrix **copy);
ambi_status ambi_matrix_gather(const ambi_matrix *a, int root, const char *options,
                               ambi_matrix **whole);

AMBI_END_DECLARATIONS

#endif
