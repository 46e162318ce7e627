/* What can be read off a matrix's entries, in one pass with a search for each one's mirror. */
#ifndef CLI_ANATOMY_H
#define CLI_ANATOMY_H

#include "host_matrix.h"

typedef struct anatomy {
    const char *symmetry; /* "symmetric", "hermitian", "skew-symmetric", "pattern" or "none" */
    double asymmetry;     /* max |a_ij - conj a_ji| / max |a_ij|; NaN unless it is square */
    int64_t shortest_row;
    int64_t longest_row;
    int64_t empty_rows;
    int64_t lower_bandwidth;
    int64_t upper_bandwidth;
    int64_t zero_diagonals;
    int64_t dominant_rows; /* where |a_ii| passes the sum of the other magnitudes */
    int64_t balanced_rows; /* where it is not 0, and equals that sum within rounding */
    int64_t not_finite;
} anatomy;

anatomy anatomy_of(const host_matrix *a);

#endif
