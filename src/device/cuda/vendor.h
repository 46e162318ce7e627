/* cuSPARSE's product of a CSR matrix. The library is opened when it is first asked for. */
#ifndef DEVICE_CUDA_VENDOR_H
#define DEVICE_CUDA_VENDOR_H

#include "device/device.h"

#include <ambi/types.h>

typedef struct vendor_csr {
    ambi_type type;
    int64_t rows;
    int64_t cols;
    int64_t entries;
    int32_t *offsets;
    int32_t *columns;
    void *values;
} vendor_csr;

/* y = alpha A x + beta y, with scalars on the host that have 16 bytes each. */
typedef struct vendor_product {
    const void *alpha;
    const void *x;
    const void *beta;
    void *y;
    void *workspace; /* the same every time */
} vendor_product;

typedef struct vendor_matrix vendor_matrix;

/* Fails with AMBI_ERROR_LIMIT unless the device is a GPU and cuSPARSE is there. */
ambi_status vendor_check(const device *gpu);

/* Sets *created as soon as there is something to destroy. The arrays stay the caller's. */
ambi_status vendor_create(device *gpu, const vendor_csr *csr, vendor_matrix **created,
                          size_t *workspace_bytes);
ambi_status vendor_multiply(vendor_matrix *self, void *stream, const vendor_product *product);
void vendor_destroy(vendor_matrix *self);

#endif
