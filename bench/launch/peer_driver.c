/* A bare loop of cuLaunchKernel, with its arguments laid out beforehand. */
#include "gpu.h"
#include "launch/launch.h"

#include <cuda.h>
#include <dlfcn.h>
#include <stdlib.h>

/* nvcc's stand-in on the host, by whose address the runtime knows the kernel. */
void tiny(int n, double a, const double *x, const double *y, double *sum);

typedef struct bare_call {
    __typeof__(cuLaunchKernel) *launch;
    CUfunction kernel;
    CUstream stream;
    int n;
    double a;
    double *x;
    double *y;
    double *sum;
} bare_call;

static void run(void *state)
{
    bare_call *self = state;
    void *arguments[] = {&self->n, &self->a, &self->x, &self->y, &self->sum};
    for (int i = 0; i < BATCH_LAUNCHES; i++)
        GPU(self->launch(self->kernel, 1, 1, 1, TINY_LENGTH, 1, 1, 0, self->stream, arguments,
                         NULL));
    GPU(cudaStreamSynchronize(self->stream));
}

static void fetch(void *state, void *host)
{
    bare_call *self = state;
    GPU(cudaMemcpy(host, self->sum, TINY_LENGTH * sizeof *self->sum, cudaMemcpyDeviceToHost));
}

static void destroy(void *state)
{
    bare_call *self = state;
    GPU(cudaFree(self->x));
    GPU(cudaFree(self->y));
    GPU(cudaFree(self->sum));
    free(self);
}

void add_driver_launch(contest *self)
{
    double x[TINY_LENGTH];
    double y[TINY_LENGTH];
    tiny_inputs(x, y);
    bare_call *call = allocate(1, sizeof *call);
    call->stream = gpu_stream(self);
    call->n = TINY_LENGTH;
    call->a = TINY_FACTOR;
    call->x = gpu_array(x, TINY_LENGTH, sizeof *x);
    call->y = gpu_array(y, TINY_LENGTH, sizeof *y);
    call->sum = gpu_array(NULL, TINY_LENGTH, sizeof *call->sum);
    GPU(cudaGetFuncBySymbol(&call->kernel, __extension__(const void *) tiny));
    find_symbol(dlopen("libcuda.so.1", RTLD_NOW), "cuLaunchKernel", &call->launch);
    contest_add(self, (contender){"cuLaunchKernel", "unchecked", call, run, fetch, destroy, 0});
}
