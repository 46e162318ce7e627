/* The rows of a sparse product that fit a hash table. */
#ifndef SPARSE_ALGEBRA_SPGEMM_TABLES_H
#define SPARSE_ALGEBRA_SPGEMM_TABLES_H

#include "runtime/context.h"
#include "sparse/algebra/spgemm/arguments.h"

int tables_largest_tier(const ambi_context *context);

/* The largest in which counting keeps all lanes busy. */
int tables_hopeful_tier(const ambi_context *context, const device_csr *b);

/* Counts or sums the rows of one tier, which are listed in device memory. */
ambi_status tables_run(ambi_context *context, const spgemm_operands *of, int tier, int64_t count,
                       const int64_t *rows);

#endif
