/* CSR in device memory: the form from which every format is built, and to which it returns. */
#ifndef SPARSE_DEVICE_CSR_H
#define SPARSE_DEVICE_CSR_H

#include "runtime/context.h"
#include "sparse/host_csr.h"
#include "sparse/kernel/csr_view.h"

/* Allocates the offsets of a matrix that has no entries yet. After a failure of any function here,
 * device_csr_destroy is all that is left to call. */
ambi_status device_csr_create(ambi_context *context, ambi_type type, int64_t rows, int64_t cols,
                              device_csr *csr);

/* Allocates csr->entries columns and values. */
ambi_status device_csr_allocate_entries(ambi_context *context, device_csr *csr);

/* Of a row, rounded up. */
int64_t device_csr_mean_length(const device_csr *csr);

/* For a kernel in which 2^bits lanes share a row, and each takes about two entries. On the host a
 * row has one. */
int device_csr_lane_bits(const ambi_context *context, const device_csr *csr);

/* For one whose arrays are all the context's, or NULL. */
void device_csr_destroy(ambi_context *context, device_csr *csr);

/* Both wait. The caller destroys the copy in any case. */
ambi_status device_csr_upload(ambi_context *context, const host_csr *from, device_csr *to);
ambi_status device_csr_download(ambi_context *context, const device_csr *from, host_csr *to);

#endif
