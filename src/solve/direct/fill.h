/* How many entries a factor will have. */
#ifndef SOLVE_DIRECT_FILL_H
#define SOLVE_DIRECT_FILL_H

#include "sparse/host_csr.h"

/* Counts those of the Cholesky factor of A + A^T, with row i moved to places[i], and gives up once
 * they pass `most`. With `any_pivots` it takes A A^T, which bounds both factors of A^T whichever
 * rows are swapped (George and Ng, 1985). The time is of the order of the count. */
ambi_status fill_count(const host_csr *a, const int *places, bool any_pivots, int64_t most,
                       int64_t *count);

#endif
