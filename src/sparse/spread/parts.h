/* A process's rows in two parts: the *local* one has the columns that it owns, and the *border* has
 * the ghosts, counted from 0. The caller destroys what these make in any case. */
#ifndef SPARSE_SPREAD_PARTS_H
#define SPARSE_SPREAD_PARTS_H

#include "sparse/device_csr.h"

ambi_status parts_split(ambi_context *context, const device_csr *whole, int64_t owned,
                        device_csr *local, device_csr *border);

/* The same for new values, where the parts have their offsets and room for values. */
ambi_status parts_split_values(ambi_context *context, const void *values, const device_csr *local,
                               const device_csr *border);

ambi_status parts_join(ambi_context *context, const device_csr *local, const device_csr *border,
                       device_csr *whole);

#endif
