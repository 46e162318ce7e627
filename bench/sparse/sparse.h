/* What the sparse suites share. */
#ifndef BENCH_SPARSE_SPARSE_H
#define BENCH_SPARSE_SPARSE_H

#include "bench.h"

/* A square matrix as plain CSR, and a vector: x of a product, or b of a solve. */
typedef struct problem {
    ambi_type type; /* f32 or f64 */
    size_t size;    /* of a value */
    int32_t n;
    int32_t *offsets;
    int32_t *columns;
    void *values;
    void *vector;
} problem;

/* Generates the contest's case. With `scale_rows`, each row is scaled at random, so that neither
 * symmetry nor equal values help. */
problem problem_create(const contest *match, bool scale_rows);
void problem_destroy(problem *self);

double problem_value(const problem *self, const void *values, int64_t i);
void problem_store(const problem *self, void *values, int64_t i, double value);

/* Row i of A x, by the plainest loop. */
double problem_row(const problem *self, const void *x, int32_t i);

/* Ends the program unless y = A x within rounding, which it says of the contender. */
void problem_check(const contest *match, int index, const void *x, const void *y, int64_t stride);

/* The problem as ambi holds it. */
typedef struct operands {
    ambi_matrix *a;
    ambi_array *in;
    ambi_array *out;
} operands;

/* NULL if the format refuses it. */
ambi_matrix *matrix_in(const contest *match, const char *format);

/* Also notes the matrix's entries and format in the contest's details. */
operands operands_create(contest *match);
void operands_destroy(operands *self);

/* Adds a contender whose result is `out`, and which destroys the operands. */
void operands_enter(contest *match, const char *name, operands *ours, void (*run)(void *ours));

/* The suite spmm's vectors, side by side in either order. */
enum { SPMM_VECTORS = 8 };

typedef struct bundle {
    bool by_rows;
    void *values;
} bundle;

/* Each adds nothing if its library is not installed. */
void add_mkl(contest *self);
void add_cusparse(contest *self);
void add_cusparse_spmm(contest *self, const bundle *x);
void add_vendor_cg(contest *self);

#endif
