/* The rows of a sparse product that are too long for a table, or for one team. Their products are
 * listed, sorted by row and column, and summed, with a thread for each. That goes in batches of
 * whole rows, and no row has more products than B has entries, so the memory is bounded. */
#ifndef SPARSE_ALGEBRA_SPGEMM_HEAVY_H
#define SPARSE_ALGEBRA_SPGEMM_HEAVY_H

#include "runtime/context.h"
#include "sparse/algebra/spgemm/arguments.h"

/* Counts, lists or sums the rows, which are listed in device memory. It waits. */
ambi_status heavy_run(ambi_context *context, const spgemm_operands *of, int64_t count,
                      const int64_t *rows);

#endif
