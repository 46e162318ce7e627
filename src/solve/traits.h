/* What the choice of a method rests on. Finding it out takes three products. */
#ifndef SOLVE_TRAITS_H
#define SOLVE_TRAITS_H

#include "sparse/matrix.h"

typedef struct traits {
    bool is_hermitian; /* up to rounding */
    /* The rest are false for a matrix that is a function. */
    bool has_full_diagonal;
    bool has_one_sign; /* that too, and its real parts share their sign */
    bool is_dominant;  /* rows sum to a good part of their diagonal, as a PDE's do not */
} traits;

/* For a square matrix. */
ambi_status traits_find(const ambi_matrix *a, traits *found);

/* The least and the greatest magnitude in a vector. */
ambi_status vector_extremes(vector_space space, const void *x, double *least, double *greatest);

#endif
