/* The rows of a sparse product, each by a team of lanes, or on `cpu` by a thread. */
#ifndef SPARSE_ALGEBRA_SPGEMM_TEAMS_H
#define SPARSE_ALGEBRA_SPGEMM_TEAMS_H

#include "runtime/context.h"
#include "sparse/algebra/spgemm/arguments.h"

int teams_largest_tier(const ambi_context *context);

/* One that is likely to hold every row, and that leaves no lane idle. */
int teams_hopeful_tier(const ambi_context *context, const spgemm_operands *of);

/* Counts or lists the columns of some rows, which are given in device memory. On a device that is
 * not the host, NULL stands for all rows. */
ambi_status teams_find_columns(ambi_context *context, const spgemm_operands *of, int tier,
                               int64_t count, const int64_t *rows);

/* All rows, on C's pattern. A GPU leaves the heavy ones, and says so in the verdict. */
ambi_status teams_sum(ambi_context *context, const spgemm_operands *of);

#endif
