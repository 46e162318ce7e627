/* cusparseSpMM, with each of its algorithms for CSR. */
#include "sparse/peer_cusparse.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct spmm {
    cusparseHandle_t handle;
    cusparseSpMatDescr_t a;
    cusparseDnMatDescr_t descriptions[2]; /* x and y */
    cusparseSpMMAlg_t algorithm;
    const problem *given;
    void *memory[6];
} spmm;

enum { X = 3, Y, BUFFER }; /* in `memory`, after the matrix */

#define SPMM_ARGUMENTS(self)                                                                       \
    (self)->handle, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE,            \
        scalar((self)->given, 1), (self)->a, (self)->descriptions[0], scalar((self)->given, 0),    \
        (self)->descriptions[1], value_type((self)->given), (self)->algorithm

static void run(void *state)
{
    spmm *self = state;
    GPU(cusparseSpMM(SPMM_ARGUMENTS(self), self->memory[BUFFER]));
}

static void fetch(void *state, void *host)
{
    spmm *self = state;
    size_t bytes = (size_t)self->given->n * SPMM_VECTORS * self->given->size;
    GPU(cudaMemcpy(host, self->memory[Y], bytes, cudaMemcpyDefault));
}

static void destroy(void *state)
{
    spmm *self = state;
    GPU(cusparseDestroySpMat(self->a));
    GPU(cusparseDestroyDnMat(self->descriptions[0]));
    GPU(cusparseDestroyDnMat(self->descriptions[1]));
    GPU(cusparseDestroy(self->handle));
    for (int i = 0; i <= BUFFER; i++)
        GPU(cudaFree(self->memory[i]));
    free(self);
}

static void add_algorithm(contest *match, const bundle *x, cusparseSpMMAlg_t algorithm, int number)
{
    const problem *given = match->problem;
    cudaStream_t stream = gpu_stream(match);
    spmm *self = allocate(1, sizeof *self);
    self->given = given;
    self->algorithm = algorithm;
    self->a = upload_csr(given, self->memory);
    GPU(cusparseCreate(&self->handle));
    GPU(cusparseSetStream(self->handle, stream));
    for (int i = X; i <= Y; i++) {
        self->memory[i] =
            gpu_array(i == X ? x->values : NULL, (int64_t)given->n * SPMM_VECTORS, given->size);
        GPU(cusparseCreateDnMat(&self->descriptions[i - X], given->n, SPMM_VECTORS,
                                x->by_rows ? SPMM_VECTORS : given->n, self->memory[i],
                                value_type(given),
                                x->by_rows ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL));
    }
    size_t bytes = 0;
    GPU(cusparseSpMM_bufferSize(SPMM_ARGUMENTS(self), &bytes));
    self->memory[BUFFER] = gpu_array(NULL, 1, bytes);
    GPU(cusparseSpMM_preprocess(SPMM_ARGUMENTS(self), self->memory[BUFFER]));
    contender entrant = {"cusparse", "", self, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "CSR algorithm %d", number);
    contest_add(match, entrant);
}

void add_cusparse_spmm(contest *self, const bundle *x)
{
    add_algorithm(self, x, CUSPARSE_SPMM_CSR_ALG1, 1);
    add_algorithm(self, x, CUSPARSE_SPMM_CSR_ALG2, 2);
    add_algorithm(self, x, CUSPARSE_SPMM_CSR_ALG3, 3);
}
