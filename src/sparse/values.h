/* The values of a storage whose pattern is built: a scalar a slot, or a dictionary's codes. Each
 * function takes them from `csr`, and changes nothing if it fails for want of memory. */
#ifndef SPARSE_VALUES_H
#define SPARSE_VALUES_H

#include "sparse/storage.h"

ambi_status values_create(storage *self, const device_csr *csr, bool may_be_coded);

/* With a dictionary it waits, to learn whether they still fit. If not, it is given up for good. */
ambi_status values_replace(storage *self, const device_csr *csr);

#endif
