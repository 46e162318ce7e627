/* What the suites spmv and cg share. */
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

/* Generates the contest's case. With `scale_rows`, each row is scaled at random, so that symmetry
 * does not help. */
problem problem_create(const contest *match, bool scale_rows);
void problem_destroy(problem *self);

double problem_value(const problem *self, const void *values, int64_t i);

/* Row i of A x, by the plainest loop. */
double problem_row(const problem *self, const void *x, int32_t i);

/* The problem as ambi holds it. */
typedef struct operands {
    ambi_matrix *a;
    ambi_array *in;
    ambi_array *out;
} operands;

/* Also notes the matrix's entries and format in the contest's details. */
operands operands_create(contest *match);
void operands_destroy(operands *self);

/* Each adds nothing if its library is not installed. */
void add_mkl(contest *self);
void add_cusparse(contest *self);
void add_vendor_cg(contest *self);

#endif
