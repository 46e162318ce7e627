/* SuperLU, which is opened when it is first needed. It works on the host, in f64 or c128. */
#ifndef SOLVE_DIRECT_SUPERLU_H
#define SOLVE_DIRECT_SUPERLU_H

#include "sparse/host_csr.h"

typedef struct superlu superlu;

/* Fails with AMBI_ERROR_LIMIT if it is not installed, or takes no matrix of so many entries. */
ambi_status superlu_check(int64_t entries);

/* Factors a square matrix whose pattern has a full matching, and whose values are finite. If
 * `trusts_diagonal`, pivots are taken from there while they are not tiny. It refuses factors that
 * would not fit, and gives AMBI_NOT_CONVERGED for a singular matrix. The caller destroys it in any
 * case. */
ambi_status superlu_factor(const host_csr *a, bool trusts_diagonal, superlu **self);

/* x = A^-1 x, or A^-T x. */
void superlu_solve(superlu *self, bool transposed, void *x);

void superlu_destroy(superlu *self);

#endif
