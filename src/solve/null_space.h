/* The vectors that a singular matrix annihilates. With Q their orthonormal basis, a solve is of
 * (I - Q Q^H) (b - A x) = 0 with Q^H x = 0. */
#ifndef SOLVE_NULL_SPACE_H
#define SOLVE_NULL_SPACE_H

#include "sparse/matrix.h"

typedef struct null_space {
    int count;
    void *basis[MOST_GIVEN_VECTORS];
} null_space;

/* From the matrix's own vectors, and the constant one if asked. It refuses vectors that are
 * dependent, or that A does not annihilate. The caller destroys it in any case. */
ambi_status null_space_create(const ambi_matrix *a, bool has_constant, null_space *self);
void null_space_destroy(ambi_context *context, null_space *self);

/* x -= Q Q^H x. It waits, and gives the norm of what it took away. */
ambi_status null_space_remove(const null_space *self, vector_space space, void *x, double *removed);

#endif
