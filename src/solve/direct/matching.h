/* Whether a pattern can be that of a nonsingular matrix. */
#ifndef SOLVE_DIRECT_MATCHING_H
#define SOLVE_DIRECT_MATCHING_H

#include "sparse/host_csr.h"

/* Gives each row of a square matrix a column of its own among its entries. *unmatched is the first
 * row for which there is none, or -1. */
ambi_status matching_find(const host_csr *a, int64_t *unmatched);

#endif
