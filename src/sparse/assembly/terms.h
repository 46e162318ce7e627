/* A matrix's values from the user's terms, the first time and later. */
#ifndef SPARSE_ASSEMBLY_TERMS_H
#define SPARSE_ASSEMBLY_TERMS_H

#include "sparse/assembly/arguments.h"
#include "sparse/given/given.h"
#include "sparse/matrix.h"

/* Sets csr->values, of csr->type, to the sums of `terms`, and leaves in `terms` the memory that
 * holds them. Terms that are the values already stay where they are. */
ambi_status terms_make_values(ambi_context *context, term_map map, ambi_type term_type,
                              borrowed *terms, device_csr *csr);

/* Changes the type of a CSR that owns its values. After a failure it can only be destroyed. */
ambi_status terms_convert(ambi_context *context, device_csr *csr, ambi_type type);

/* Replaces a matrix's values, from as many terms as it was first given. The caller releases
 * `terms`, which this may have exchanged for other memory. */
ambi_status terms_replace_values(ambi_matrix *matrix, ambi_type term_type, borrowed *terms);

#endif
