/* C = A B, with sorted rows. Every entry that some product reaches is stored, even if it is 0.
 *
 * Row i of C is the sum of B's rows, weighted by row i of A. Most rows are summed in a hash table,
 * in the order of A's entries, and they are grouped into *tiers* by the size of table that they
 * need. The rest are *heavy*: heavy.c lists their products and sorts them. On `cpu`, dense.c mostly
 * does without either. */
#ifndef SPARSE_ALGEBRA_SPGEMM_SPGEMM_H
#define SPARSE_ALGEBRA_SPGEMM_SPGEMM_H

#include "sparse/device_csr.h"

/* A and B have one type, and shapes that fit. It makes two passes over the products: one counts
 * each row's entries, and one finds them. It waits, and the caller destroys `c` in any case. */
ambi_status csr_product(ambi_context *context, const device_csr *a, const device_csr *b,
                        device_csr *c);

/* New values for a C that has its pattern, in one pass and with no sorting in the tables. On the
 * pattern of csr_product they have the same bits as its own. Entries that no product reaches become
 * 0. A product for which C has no entry is an error, which spoils the values. It waits. */
ambi_status csr_product_values(ambi_context *context, const device_csr *a, const device_csr *b,
                               device_csr *c);

#endif
