/* Jacobi's preconditioner: M = |diag(A)|, with 1 in place of a zero. It is positive whatever A is,
 * so it serves a negative definite matrix too. */
#ifndef SOLVE_JACOBI_JACOBI_H
#define SOLVE_JACOBI_JACOBI_H

#include "sparse/matrix.h"

/* Computes M's real diagonal on the device, and first allocates it if *diagonal is NULL. The caller
 * releases it, also after a failure. */
ambi_status jacobi_set_up(const ambi_matrix *a, void **diagonal);

#endif
