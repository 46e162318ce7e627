#include "device/cuda/vendor.h"

#include "base/common.h"
#include "base/error.h"
#include "base/library.h"
#include "base/memory.h"
#include "device/cuda/gpu.h"

#include <cusparse.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define CUSPARSE_FUNCTIONS(X)                                                                      \
    X(cusparseGetErrorString)                                                                      \
    X(cusparseCreate)                                                                              \
    X(cusparseDestroy)                                                                             \
    X(cusparseSetStream)                                                                           \
    X(cusparseCreateCsr)                                                                           \
    X(cusparseDestroySpMat)                                                                        \
    X(cusparseCreateDnVec)                                                                         \
    X(cusparseDnVecSetValues)                                                                      \
    X(cusparseDestroyDnVec)                                                                        \
    X(cusparseSpMV_bufferSize)                                                                     \
    X(cusparseSpMV)

static struct {
#define MEMBER(name) __typeof__(name) *(name);
    CUSPARSE_FUNCTIONS(MEMBER)
#undef MEMBER
    __typeof__(cusparseSpMV) *preprocess; /* from CUDA 12.4 on */
    bool is_open;
} cusparse;

struct vendor_matrix {
    device *gpu;
    cudaDataType type;
    cusparseHandle_t handle;
    cusparseSpMatDescr_t a;
    cusparseDnVecDescr_t x;
    cusparseDnVecDescr_t y;
    bool is_analysed;
};

static void open_once(void)
{
    const char *folders[] = {"", AMBI_CUSPARSE_FOLDER "/", "/usr/local/cuda/lib64/"};
    void *library = NULL;
    for (size_t i = 0; library == NULL && i < COUNT_OF(folders); i++) {
        char path[sizeof AMBI_CUSPARSE_FOLDER + 64];
        snprintf(path, sizeof path, "%slibcusparse.so.%d", folders[i], CUSPARSE_VER_MAJOR);
        library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    }
    if (library == NULL)
        return;
    library_find(library, "cusparseSpMV_preprocess", &cusparse.preprocess);
#define FIND(name) library_find(library, #name, &cusparse.name) &&
    cusparse.is_open = CUSPARSE_FUNCTIONS(FIND) true;
#undef FIND
}

ambi_status vendor_check(const device *gpu)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (gpu->table != &cuda_table)
        return FAIL(AMBI_ERROR_LIMIT, "format cusparse needs the device cuda, not %s; choose auto",
                    gpu->table->kind);
    pthread_once(&once, open_once);
    if (!cusparse.is_open)
        return FAIL(AMBI_ERROR_LIMIT,
                    "format cusparse needs libcusparse.so.%d; add its folder to LD_LIBRARY_PATH",
                    CUSPARSE_VER_MAJOR);
    return AMBI_OK;
}

static ambi_status check(cusparseStatus_t result)
{
    if (result == CUSPARSE_STATUS_SUCCESS)
        return AMBI_OK;
    return FAIL(result == CUSPARSE_STATUS_ALLOC_FAILED ? AMBI_ERROR_MEMORY : AMBI_ERROR_DEVICE,
                "cuSPARSE failed: %s", cusparse.cusparseGetErrorString(result));
}

/* The arguments that sizing, analysis and the product share. */
#define PRODUCT(self, alpha, beta)                                                                 \
    (self)->handle, CUSPARSE_OPERATION_NON_TRANSPOSE, alpha, (self)->a, (self)->x, beta,           \
        (self)->y, (self)->type, CUSPARSE_SPMV_CSR_ALG1

/* The vectors get their own addresses with each product. */
static ambi_status describe(vendor_matrix *self, const vendor_csr *csr, size_t *workspace_bytes)
{
    static const cuDoubleComplex any = {1, 1};
    TRY(check(cusparse.cusparseCreate(&self->handle)));
    TRY(check(cusparse.cusparseCreateCsr(
        &self->a, csr->rows, csr->cols, csr->entries, csr->offsets, csr->columns, csr->values,
        CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, self->type)));
    TRY(check(cusparse.cusparseCreateDnVec(&self->x, csr->cols, csr->values, self->type)));
    TRY(check(cusparse.cusparseCreateDnVec(&self->y, csr->rows, csr->values, self->type)));
    return check(cusparse.cusparseSpMV_bufferSize(PRODUCT(self, &any, &any), workspace_bytes));
}

ambi_status vendor_create(device *gpu, const vendor_csr *csr, vendor_matrix **created,
                          size_t *workspace_bytes)
{
    static const cudaDataType types[] = {[AMBI_F32] = CUDA_R_32F,
                                         [AMBI_F64] = CUDA_R_64F,
                                         [AMBI_C64] = CUDA_C_32F,
                                         [AMBI_C128] = CUDA_C_64F};
    vendor_matrix *self = *created = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    *self = (vendor_matrix){.gpu = gpu, .type = types[csr->type]};
    TRY(driver_check(cuda_enter(gpu), "starting cuSPARSE"));
    ambi_status status = describe(self, csr, workspace_bytes);
    (void)cuda_leave(CUDA_SUCCESS);
    return status;
}

/* cuSPARSE needs the factors aligned as CUDA's own types are. */
static ambi_status multiply(vendor_matrix *self, void *stream, const vendor_product *p)
{
    cuDoubleComplex alpha;
    cuDoubleComplex beta;
    memcpy(&alpha, p->alpha, sizeof alpha);
    memcpy(&beta, p->beta, sizeof beta);
    TRY(check(cusparse.cusparseSetStream(self->handle, stream)));
    TRY(check(cusparse.cusparseDnVecSetValues(self->x, (void *)p->x)));
    TRY(check(cusparse.cusparseDnVecSetValues(self->y, p->y)));
    if (!self->is_analysed && cusparse.preprocess != NULL)
        TRY(check(cusparse.preprocess(PRODUCT(self, &alpha, &beta), p->workspace)));
    self->is_analysed = true;
    return check(cusparse.cusparseSpMV(PRODUCT(self, &alpha, &beta), p->workspace));
}

ambi_status vendor_multiply(vendor_matrix *self, void *stream, const vendor_product *product)
{
    TRY(driver_check(cuda_enter(self->gpu), "calling cuSPARSE"));
    ambi_status status = multiply(self, stream, product);
    (void)cuda_leave(CUDA_SUCCESS);
    return status;
}

void vendor_destroy(vendor_matrix *self)
{
    if (self != NULL && cuda_enter(self->gpu) == CUDA_SUCCESS) {
        if (self->x != NULL)
            cusparse.cusparseDestroyDnVec(self->x);
        if (self->y != NULL)
            cusparse.cusparseDestroyDnVec(self->y);
        if (self->a != NULL)
            cusparse.cusparseDestroySpMat(self->a);
        if (self->handle != NULL)
            cusparse.cusparseDestroy(self->handle);
        (void)cuda_leave(CUDA_SUCCESS);
    }
    free(self);
}
