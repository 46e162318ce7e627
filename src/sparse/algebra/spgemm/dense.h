/* On `cpu`, each thread can have a slot for every column of C, and then needs no hashing or tiers.
 */
#ifndef SPARSE_ALGEBRA_SPGEMM_DENSE_H
#define SPARSE_ALGEBRA_SPGEMM_DENSE_H

#include "sparse/algebra/spgemm/arguments.h"
#include "sparse/device_csr.h"

/* Whether the slots are few beside the operands, and no row of B is so long that C might not fit.
 */
bool dense_suits(ambi_context *context, const spgemm_operands *of);

/* One pass over the products. `found` may be NULL if there can be no fault. */
ambi_status dense_run(ambi_context *context, spgemm_operands of, verdict *found);

#endif
