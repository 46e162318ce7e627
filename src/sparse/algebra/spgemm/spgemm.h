/* C = A B, with sorted rows. Every entry that some product reaches is stored, even if it is 0.
 *
 * Row i of C is the sum of B's rows, weighted by row i of A, in the order of its entries. A hash
 * table finds a row's columns; uneven rows are grouped into *tiers* by the size of table that they
 * need. Rows that would take one warp too long are *heavy*: heavy.c lists their products and sorts
 * them. On `cpu`, dense.c mostly does without either. */
#ifndef SPARSE_ALGEBRA_SPGEMM_SPGEMM_H
#define SPARSE_ALGEBRA_SPGEMM_SPGEMM_H

#include "sparse/device_csr.h"

/* A and B have one type, and shapes that fit. Its passes over the products count each row's
 * entries, list their columns, and sum. It waits, and the caller destroys `c` in any case. */
ambi_status csr_product(ambi_context *context, const device_csr *a, const device_csr *b,
                        device_csr *c);

/* New values for a C that has its pattern, by the last pass alone. On the
 * pattern of csr_product they have the same bits as its own. Entries that no product reaches become
 * 0. A product for which C has no entry is an error, which spoils the values. It waits. */
ambi_status csr_product_values(ambi_context *context, const device_csr *a, const device_csr *b,
                               device_csr *c);

#endif
