/* What the preconditioners' host code and kernels agree on. */
#ifndef SOLVE_PRECOND_ARGUMENTS_H
#define SOLVE_PRECOND_ARGUMENTS_H

#include "sparse/algebra/locate.h"
#include "sparse/given/verdict.h"

enum {
    LARGEST_FOUND_BLOCK = 6,
    LARGEST_NAMED_BLOCK = 16,
    SAMPLED_ROWS = 4 * BLOCK_THREADS,
    SPAI_WIDTH = 16, /* the most entries in a row of a factor */
    UNCOLOURED = -1,
};

/* totals[b - 1] = how many sampled rows, of more than one entry, lie in nodes of b alike rows */
typedef struct block_search_arguments {
    struct control control;
    device_csr a;
} block_search_arguments;

/* `rows` is A for l1-Jacobi, and has no offsets otherwise. One of the outputs is NULL. */
typedef struct jacobi_arguments {
    struct control control;
    int64_t n;
    const void *diagonal;
    device_csr rows;
    void *magnitudes;
    void *inverses;
} jacobi_arguments;

/* z = r / magnitudes if there are any, else r times the inverses or their conjugates */
typedef struct divide_arguments {
    struct control control;
    int64_t n;
    const void *magnitudes;
    const void *inverses;
    int conjugates;
    const void *r;
    void *z;
} divide_arguments;

/* step = kept step + gain inverses r;  z += step. In the first, the two count as 0. */
typedef struct chebyshev_arguments {
    struct control control;
    int64_t n;
    double kept;
    double gain;
    int is_first;
    const void *inverses;
    const void *r;
    void *step;
    void *z;
} chebyshev_arguments;

typedef struct block_arguments {
    struct inspection inspection;
    device_csr a;
    int block;
    device_csr inverse;
} block_arguments;

/* One batch of rows. `upper` is transposed, and shares the pattern of `lower`. */
typedef struct spai_arguments {
    struct inspection inspection;
    device_csr a;
    int64_t first;
    int64_t count;
    void *scratch; /* SPAI_WIDTH^2 scalars a row */
    device_csr lower;
    void *upper;
} spai_arguments;

typedef struct colouring_arguments {
    struct inspection inspection; /* a fault is a row that has no colour yet */
    device_csr a;
    device_csr transposed;
    const int32_t *from;
    int32_t *to;
} colouring_arguments;

typedef enum factoring { FACTOR_GAUSS_SEIDEL, FACTOR_LU, FACTOR_CHOLESKY } factoring;

/* The rows of one colour. L and U share `lu`; L's diagonal is 1, and U's is stored as its inverse.
 */
typedef struct triangular_arguments {
    struct inspection inspection;
    int64_t first;
    int64_t count;
    device_csr lu;
    int64_t *pivots; /* each row's diagonal position */
    int64_t *order;  /* each row's number in A */
    factoring how;
    double shift;   /* the diagonal is first raised by this share of itself */
    int is_adjoint; /* `lu` is the adjoint, so its lower part has the diagonal */
    const void *r;  /* in A's order, as is z */
    void *y;
    void *z;
} triangular_arguments;

#endif
