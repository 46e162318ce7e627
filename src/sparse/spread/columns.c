/* Finding the halo of rows that are on the host. */
#include "sparse/spread/rows.h"

#include <stdlib.h>

static int64_t number_of(const halo *before, int32_t column)
{
    return before != NULL ? halo_number(before, column) : column;
}

static ambi_status place(const partition *owners, const halo *before, host_csr *a, growing *ghosts,
                         halo **made)
{
    for (int64_t k = 0; k < host_csr_entries(a); k++) {
        int64_t ordinal = number_of(before, a->columns[k]);
        if (!partition_owns(owners, ordinal))
            TRY(growing_append(ghosts, &ordinal, 1));
    }
    TRY(halo_create(owners, ghosts, made));
    for (int64_t k = 0; k < host_csr_entries(a); k++)
        a->columns[k] = (int32_t)halo_place(*made, number_of(before, a->columns[k]));
    a->cols = owners->count + (*made)->count;
    return host_csr_normalize(a);
}

ambi_status rows_place_columns(const partition *owners, const halo *before, host_csr *a,
                               halo **made)
{
    growing ghosts = numbers_list();
    ambi_status status = place(owners, before, a, &ghosts, made);
    free(ghosts.items);
    return status;
}

static ambi_status reassign(const partition *owners, const halo *before, host_csr *copy,
                            device_csr *a, halo **made)
{
    TRY(device_csr_download(owners->context, a, copy));
    device_csr_destroy(owners->context, a);
    TRY(rows_place_columns(owners, before, copy, made));
    return device_csr_upload(owners->context, copy, a);
}

ambi_status rows_reassign_columns(const partition *owners, device_csr *a, layout *of_a)
{
    host_csr copy = {0};
    halo *before = of_a->columns;
    of_a->columns = NULL;
    ambi_status status = reassign(owners, before, &copy, a, &of_a->columns);
    halo_destroy(before);
    host_csr_destroy(&copy);
    return status;
}
