#include "sparse/device_csr.h"

#include "base/common.h"
#include "base/error.h"
#include "base/types.h"

ambi_status device_csr_create(ambi_context *context, ambi_type type, int64_t rows, int64_t cols,
                              device_csr *csr)
{
    *csr = (device_csr){.type = type, .rows = rows, .cols = cols};
    TRY(host_csr_check_size(rows, cols));
    return DEVICE_ARRAY(context, rows + 1, &csr->offsets);
}

ambi_status device_csr_allocate_entries(ambi_context *context, device_csr *csr)
{
    TRY(DEVICE_ARRAY(context, csr->entries, &csr->columns));
    return context_allocate(context, AMBI_MEMORY_DEVICE, csr->entries, type_bytes(csr->type),
                            &csr->values);
}

void device_csr_destroy(ambi_context *context, device_csr *csr)
{
    context_release(context, csr->offsets);
    context_release(context, csr->columns);
    context_release(context, csr->values);
    *csr = (device_csr){0};
}

ambi_status device_csr_upload(ambi_context *context, const host_csr *from, device_csr *to)
{
    TRY(device_csr_create(context, from->type, from->rows, from->cols, to));
    to->entries = host_csr_entries(from);
    TRY(device_csr_allocate_entries(context, to));
    size_t entries = (size_t)to->entries;
    TRY(context_copy_now(context, COPY_UPLOAD, to->offsets, from->offsets,
                         (size_t)(to->rows + 1) * sizeof *to->offsets));
    TRY(context_copy_now(context, COPY_UPLOAD, to->columns, from->columns,
                         entries * sizeof *to->columns));
    return context_copy_now(context, COPY_UPLOAD, to->values, from->values,
                            entries * type_bytes(to->type));
}

ambi_status device_csr_download(ambi_context *context, const device_csr *from, host_csr *to)
{
    TRY(host_csr_create(to, from->type, from->rows, from->cols));
    TRY(context_copy_now(context, COPY_DOWNLOAD, to->offsets, from->offsets,
                         (size_t)(to->rows + 1) * sizeof *to->offsets));
    TRY(host_csr_allocate_counted(to));
    size_t entries = (size_t)from->entries;
    TRY(context_copy_now(context, COPY_DOWNLOAD, to->columns, from->columns,
                         entries * sizeof *to->columns));
    return context_copy_now(context, COPY_DOWNLOAD, to->values, from->values,
                            entries * type_bytes(to->type));
}

int64_t device_csr_mean_length(const device_csr *csr)
{
    return divide_up(csr->entries, max64(csr->rows, 1));
}

int device_csr_lane_bits(const ambi_context *context, const device_csr *csr)
{
    int bits = bits_to_count(device_csr_mean_length(csr)) - 1;
    return context_is_host(context) ? 0 : (int)min64(bits, WARP_BITS);
}
