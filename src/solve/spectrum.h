/* Estimates of how much a matrix stretches vectors. They are for set-up, and wait. */
#ifndef SOLVE_SPECTRUM_H
#define SOLVE_SPECTRUM_H

#include "sparse/matrix.h"

/* Real elements in (-1, 1), which depend on the seed and their index alone. */
ambi_status vector_randomize(vector_space space, uint32_t seed, void *x);

/* The same, each over the root of |diagonal_i| where that is not 0. */
ambi_status vector_randomize_scaled(vector_space space, uint32_t seed, const void *diagonal,
                                    void *x);

/* image = A x; gives |A x| / |x|. */
ambi_status matrix_stretch(const ambi_matrix *a, const void *x, void *image, double *stretch);

/* A lower bound on |A| in the 2-norm, from a few steps of the power method. */
ambi_status spectrum_norm(const ambi_matrix *a, double *norm);

/* The largest eigenvalue of W A, rounded up by a safe margin. W is the diagonal matrix of
 * `weights`, which have the sign of a definite A. For a matrix that is not Hermitian it is rough.
 */
ambi_status spectrum_radius(const ambi_matrix *a, const void *weights, double *radius);

#endif
