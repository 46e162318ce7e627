/* cuSPARSE's product: CSR with both algorithms, and sliced ELL with several slice heights. */
#include "sparse/peer_cusparse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PADDING = 4, TRIAL_RUNS = 20 }; /* past that padding, sliced ELL cannot be the best */

cudaDataType value_type(const problem *given)
{
    return given->type == AMBI_F32 ? CUDA_R_32F : CUDA_R_64F;
}

/* The arguments that sizing, analysis and the product share. */
#define PRODUCT_ARGUMENTS(self)                                                                    \
    (self)->handle, CUSPARSE_OPERATION_NON_TRANSPOSE, scalar((self)->given, 1), (self)->a,         \
        (self)->x_description, scalar((self)->given, 0), (self)->y_description,                    \
        value_type((self)->given), (self)->algorithm

const void *scalar(const problem *given, int zero_or_one)
{
    static const float narrow[] = {0, 1};
    static const double wide[] = {0, 1};
    return given->type == AMBI_F32 ? (const void *)&narrow[zero_or_one] : &wide[zero_or_one];
}

static void run(void *state)
{
    product *self = state;
    GPU(cusparseSpMV(PRODUCT_ARGUMENTS(self), self->buffer));
}

static void fetch(void *state, void *host)
{
    product *self = state;
    GPU(cudaMemcpy(host, self->y, (size_t)self->given->n * self->given->size, cudaMemcpyDefault));
}

static void destroy(void *state)
{
    product *self = state;
    GPU(cusparseDestroySpMat(self->a));
    GPU(cusparseDestroyDnVec(self->x_description));
    GPU(cusparseDestroyDnVec(self->y_description));
    GPU(cusparseDestroy(self->handle));
    void *memory[] = {self->arrays[0], self->arrays[1], self->arrays[2],
                      self->buffer,    self->x,         self->y};
    for (size_t i = 0; i < sizeof memory / sizeof *memory; i++)
        GPU(cudaFree(memory[i]));
    free(self);
}

/* Completes a product whose matrix and algorithm are set. */
static void enter(contest *match, product *self, const char *name, const char *setting, int number)
{
    const problem *given = self->given = match->problem;
    GPU(cusparseCreate(&self->handle));
    GPU(cusparseSetStream(self->handle, gpu_stream(match)));
    self->x = gpu_array(given->vector, given->n, given->size);
    self->y = gpu_array(NULL, given->n, given->size);
    GPU(cusparseCreateDnVec(&self->x_description, given->n, self->x, value_type(given)));
    GPU(cusparseCreateDnVec(&self->y_description, given->n, self->y, value_type(given)));
    size_t bytes = 0;
    GPU(cusparseSpMV_bufferSize(PRODUCT_ARGUMENTS(self), &bytes));
    self->buffer = gpu_array(NULL, 1, bytes);
    GPU(cusparseSpMV_preprocess(PRODUCT_ARGUMENTS(self), self->buffer));
    contender entrant = {name, "", self, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "%s %d", setting, number);
    contest_add(match, entrant);
}

cusparseSpMatDescr_t upload_csr(const problem *given, void *arrays[3])
{
    int32_t entries = given->offsets[given->n];
    cusparseSpMatDescr_t a = NULL;
    arrays[0] = gpu_array(given->offsets, given->n + 1, sizeof(int32_t));
    arrays[1] = gpu_array(given->columns, entries, sizeof(int32_t));
    arrays[2] = gpu_array(given->values, entries, given->size);
    GPU(cusparseCreateCsr(&a, given->n, given->n, entries, arrays[0], arrays[1], arrays[2],
                          CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO,
                          value_type(given)));
    return a;
}

static void add_csr(contest *match, int algorithm)
{
    product *self = allocate(1, sizeof *self);
    self->algorithm = algorithm == 1 ? CUSPARSE_SPMV_CSR_ALG1 : CUSPARSE_SPMV_CSR_ALG2;
    self->a = upload_csr(match->problem, self->arrays);
    enter(match, self, "cusparse-csr", "CSR algorithm", algorithm);
}

static int32_t row_length(const problem *given, int64_t row)
{
    return row < given->n ? given->offsets[row + 1] - given->offsets[row] : 0;
}

/* Returns false if the padding is too much. */
static bool find_slices(const problem *given, int height, int32_t slices, int32_t *starts)
{
    int64_t slots = 0;
    for (int64_t s = 0; s < slices; s++) {
        int64_t width = 0;
        for (int64_t row = s * height; row < (s + 1) * height; row++)
            width = row_length(given, row) > width ? row_length(given, row) : width;
        slots += width * height;
        starts[s + 1] = (int32_t)slots;
    }
    return slots <= INT32_MAX && slots <= (int64_t)MAX_PADDING * given->offsets[given->n];
}

static void upload_slices(const problem *given, int height, int32_t slices, const int32_t *starts,
                          product *self)
{
    int32_t *columns = allocate(starts[slices], sizeof *columns);
    char *values = allocate(starts[slices], given->size);
#pragma omp parallel for schedule(static)
    for (int32_t s = 0; s < slices; s++) {
        for (int32_t slot = starts[s]; slot < starts[s + 1]; slot++) {
            int64_t row = (int64_t)s * height + (slot - starts[s]) % height;
            int32_t k = (slot - starts[s]) / height;
            columns[slot] =
                k < row_length(given, row) ? given->columns[given->offsets[row] + k] : -1;
            if (columns[slot] >= 0)
                memcpy(values + (size_t)slot * given->size,
                       (char *)given->values + (size_t)(given->offsets[row] + k) * given->size,
                       given->size);
        }
    }
    self->arrays[0] = gpu_array(starts, slices + 1, sizeof *starts);
    self->arrays[1] = gpu_array(columns, starts[slices], sizeof *columns);
    self->arrays[2] = gpu_array(values, starts[slices], given->size);
    free(columns);
    free(values);
}

static void add_sliced_ell(contest *match, int height)
{
    const problem *given = match->problem;
    int32_t slices = (given->n - 1) / height + 1;
    int32_t *starts = allocate(slices + 1, sizeof *starts);
    if (find_slices(given, height, slices, starts)) {
        product *self = allocate(1, sizeof *self);
        self->algorithm = CUSPARSE_SPMV_SELL_ALG1;
        upload_slices(given, height, slices, starts, self);
        GPU(cusparseCreateSlicedEll(&self->a, given->n, given->n, given->offsets[given->n],
                                    starts[slices], height, self->arrays[0], self->arrays[1],
                                    self->arrays[2], CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                                    CUSPARSE_INDEX_BASE_ZERO, value_type(given)));
        enter(match, self, "cusparse-sell", "slices of", height);
    }
    free(starts);
}

void add_cusparse(contest *self)
{
    gpu_stream(self);
    add_csr(self, 1);
    add_csr(self, 2);
    add_sliced_ell(self, 32);
    add_sliced_ell(self, 64);
    add_sliced_ell(self, 256);
}

contender fastest_cusparse(const contest *self)
{
    contest trial = {.context = self->context, .problem = self->problem};
    add_cusparse(&trial);
    int best = 0;
    for (int i = 0; i < trial.count; i++) {
        trial.of[i].seconds = gpu_seconds(&trial, &trial.of[i], TRIAL_RUNS);
        best = trial.of[i].seconds < trial.of[best].seconds ? i : best;
    }
    for (int i = 0; i < trial.count; i++)
        if (i != best)
            destroy(trial.of[i].state);
    return trial.of[best];
}
