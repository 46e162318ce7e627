/* A matrix on its device. */
#ifndef SPARSE_MATRIX_H
#define SPARSE_MATRIX_H

#include "sparse/device_csr.h"
#include "sparse/format.h"
#include "sparse/layout/layout.h"
#include "sparse/vector/vector.h"

#include <ambi/matrix.h>

/* The same matrix in another form, made when a product first needs it. */
typedef struct companion {
    ambi_matrix *matrix;
    int64_t *sources; /* of a transpose: each entry's position in the original */
    int64_t version;  /* of the original, that it has */
} companion;

enum { OPERATION_COUNT = AMBI_CONJUGATE_TRANSPOSE + 1 };

enum { MOST_GIVEN_VECTORS = 16 };

/* Vectors that the user has given with a matrix, one after another in device memory. */
typedef struct given_vectors {
    void *values;
    int count;
    int block; /* unknowns a node */
} given_vectors;

struct ambi_matrix {
    atomic_int references;
    ambi_context *context;
    ambi_type type;
    int64_t entries;
    const format *format;
    const char *format_reason; /* NULL if the format was named */
    storage storage;
    int64_t version; /* of the values: each change raises it */
    storage tail;    /* with no slots if there is none */
    bool may_be_coded;
    bool is_recorded; /* a recording has used a companion, so they follow each change at once */
    companion companions[OPERATION_COUNT];
    struct origin *origin; /* how its values were given; NULL if in the order of CSR */
    given_vectors null_space;
    given_vectors near_null_space;
    layout layout;
    struct spread
        *spread; /* its entries, if they are on several processes; `storage` has only sizes */
    ambi_descriptor *row_descriptor; /* NULL unless the user knows it as distributed */
    ambi_descriptor *col_descriptor;
};

static inline bool matrix_is_function(const ambi_matrix *a)
{
    return a->format == &function_format;
}

/* Refuses a matrix that is a function. */
ambi_status matrix_require_entries(const ambi_matrix *a);

/* Refuses one whose entries are on several processes. */
ambi_status matrix_require_whole(const ambi_matrix *a, const char *call);

/* Whether row i and column i have the same owner and place, as a diagonal needs. */
bool matrix_is_aligned(const ambi_matrix *a);
ambi_status matrix_require_aligned(const ambi_matrix *a, const char *what);

/* NULL unless calls on the matrix are collective. */
static inline team *matrix_team(const ambi_matrix *a)
{
    return partition_team(a->layout.rows);
}

/* A matrix with empty storage. */
ambi_status matrix_allocate(ambi_context *context, ambi_type type, const format *how,
                            ambi_matrix **matrix);

/* Applies the type and format options to a normalised `csr`, which the caller destroys in any case.
 */
ambi_status matrix_create(ambi_context *context, host_csr *csr, layout lay,
                          const option_set *options, ambi_matrix **matrix);

/* Builds from `csr`, which it only reads, and which must last until the work queued so far is done.
 * Of the options it applies those of AMBI_SCOPE_MATRIX, and not `type`. */
ambi_status matrix_from_device_csr(ambi_context *context, const device_csr *csr,
                                   const option_set *options, ambi_matrix **matrix);

/* The same, in a given format. */
ambi_status matrix_build(ambi_context *context, const blueprint *plan, const format *how,
                         bool may_be_coded, ambi_matrix **matrix);

/* A copy, which the caller destroys in any case. */
ambi_status matrix_to_device_csr(const ambi_matrix *matrix, device_csr *csr);

/* Replaces all values with those in device memory, which are in the order of CSR. */
ambi_status matrix_store_values(ambi_matrix *matrix, const void *values);

/* One more owner, which lets go with ambi_matrix_destroy. */
ambi_matrix *matrix_retain(ambi_matrix *matrix);

/* Keeps the matrix for the recording that is being made, if there is one. */
void matrix_hold(const ambi_matrix *matrix);

/* The caller destroys `csr` in any case. */
ambi_status matrix_to_host(const ambi_matrix *matrix, host_csr *csr);

/* The transpose, up to date; or for AMBI_NO_TRANSPOSE, a copy in the format csr. `a` owns it. */
ambi_status matrix_companion(const ambi_matrix *a, ambi_operation which, const ambi_matrix **found);

/* Gives the companions the values of the matrix's next version. */
ambi_status matrix_update_companions(ambi_matrix *a, const void *values);

/* The spaces of x and of y in y = A x. */
static inline vector_space matrix_domain(const ambi_matrix *a)
{
    return (vector_space){a->context, a->type, a->storage.view.cols,
                          layout_column_owners(a->layout)};
}

static inline vector_space matrix_range(const ambi_matrix *a)
{
    return (vector_space){a->context, a->type, a->storage.view.rows, a->layout.rows};
}

static inline int64_t matrix_total_rows(const ambi_matrix *a)
{
    return space_total(matrix_range(a));
}

static inline int64_t matrix_total_cols(const ambi_matrix *a)
{
    return space_total(matrix_domain(a));
}

/* y = alpha A x + beta y on device memory, with x and y apart. For a square matrix, how.totals may
 * ask for this process's part of Re(x^H y), at no further traffic. */
ambi_status matrix_multiply(const ambi_matrix *a, number alpha, const void *x, number beta, void *y,
                            control how);

/* y = alpha A x + beta addend, where the addend may be x or y. Not for a vendor's format, or a
 * function. */
ambi_status matrix_multiply_add(const ambi_matrix *a, number alpha, const void *x, number beta,
                                const void *addend, void *y, control how);

/* For any number of vectors. `arguments` need not have the view, or `in_pairs`. */
ambi_status matrix_multiply_many(const ambi_matrix *a, const product_arguments *arguments,
                                 int64_t vectors);

/* The diagonal, into device memory for the lesser of the rows and the columns. */
ambi_status matrix_diagonal(const ambi_matrix *a, void *diagonal);

#endif
