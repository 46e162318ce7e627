/* METIS, which is opened at run time. */
#ifndef SPARSE_DESCRIPTOR_METIS_H
#define SPARSE_DESCRIPTOR_METIS_H

#include "sparse/host_csr.h"

/* Fails if it is not there. */
ambi_status metis_check(void);

/* Gives each vertex one of `parts`, of which there are at least 2. The pattern of `graph` is
 * symmetric, and has no diagonal. */
ambi_status metis_cut(const host_csr *graph, int parts, int32_t *part_of);

#endif
