/* Entries on their way between processes. They are those near a border, so they go through the
 * host, each with the numbers of its row and its column. */
#ifndef SPARSE_SPREAD_REMOTE_H
#define SPARSE_SPREAD_REMOTE_H

#include "base/types.h"
#include "runtime/mail.h"
#include "sparse/device_csr.h"
#include "sparse/layout/layout.h"

typedef struct remote_entry {
    int64_t row;
    int64_t column;
    number value;
} remote_entry;

static inline remote_entry *remote_entry_at(const mail *entries, int64_t k)
{
    return growing_at(&entries->items, k);
}

/* Downloads the rows of `a` that a list on the device names. The caller destroys them in any case.
 */
ambi_status remote_select_rows(ambi_context *context, const device_csr *a, const int32_t *rows,
                               int64_t count, host_csr *selected);

/* Collective. Gets the entries of b's rows that are the ghosts of `wanted`. */
ambi_status remote_fetch_rows(const halo *wanted, const device_csr *b, layout of_b, mail *entries);

/* Collective. A halo of the entries' columns, and of the ghosts that `besides` has, if that is not
 * NULL. The caller destroys it in any case. */
ambi_status remote_find_halo(const mail *entries, const partition *owners, const halo *besides,
                             halo **made);

/* CSR of entries whose rows and columns have become places, leaving out those with a column of -1.
 * The caller sets its type and sizes, and destroys it in any case. */
ambi_status remote_to_csr(const mail *entries, host_csr *csr);

#endif
