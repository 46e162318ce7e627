/* Stands in for vendor.c in a build that lacks cuSPARSE's header. */
#include "base/error.h"
#include "device/cuda/vendor.h"

ambi_status vendor_check(const device *gpu)
{
    (void)gpu;
    return FAIL(AMBI_ERROR_LIMIT,
                "format cusparse needs the device cuda, and this build of ambi has no cuSPARSE");
}

ambi_status vendor_create(device *gpu, const vendor_csr *csr, vendor_matrix **created,
                          size_t *workspace_bytes)
{
    (void)csr;
    *created = NULL;
    *workspace_bytes = 0;
    return vendor_check(gpu);
}

ambi_status vendor_multiply(vendor_matrix *self, void *stream, const vendor_product *product)
{
    (void)self;
    (void)stream;
    (void)product;
    return vendor_check(NULL);
}

void vendor_destroy(vendor_matrix *self)
{
    (void)self;
}
