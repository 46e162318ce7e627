/* Jacobi's preconditioner: M = |diag(A)|, with 1 in place of a zero. It is positive whatever A is,
 * so it serves a negative definite matrix too. */
#ifndef SOLVE_JACOBI_JACOBI_H
#define SOLVE_JACOBI_JACOBI_H

#include "sparse/matrix.h"

/* Allocates M's real diagonal on the device. The caller releases it, also after a failure. */
ambi_status jacobi_create(const ambi_matrix *a, void **diagonal);

#endif
