/* Steps on indices alone, which the operations share. */
#ifndef SPARSE_ALGEBRA_PATTERN_H
#define SPARSE_ALGEBRA_PATTERN_H

#include "sparse/algebra/locate.h"
#include "sparse/algebra/temporaries.h"

/* The finder lasts as long as the temporaries. */
ambi_status row_finder_create(temporaries *memory, const device_csr *a, row_finder *finder);

/* Lists the items group by group, and in rising order within each: group g is members[starts[g]]
 * up to members[starts[g + 1]]. The caller provides groups + 1 starts, and releases *members in
 * any case. It takes 16 bytes an item while it runs. */
ambi_status group_items(ambi_context *context, int64_t items, const int32_t *group_of,
                        int64_t groups, int64_t *starts, int64_t **members);

#endif
