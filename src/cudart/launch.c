/* Launches: the configurations that a thread has begun, and the kernels that take them up. */
#include "cudart/guard.h"
#include "cudart/kernel.h"
#include "cudart/stream.h"

#include <string.h>

/* A launch among the arguments of a launch is already rare. A deeper one is refused. */
enum { MAX_NESTING = 16 };

typedef struct configuration {
    ambi_extent grid;
    ambi_extent block;
    size_t shared_bytes;
    cudaStream_t stream;
    ambi_cuda_kernel *kernel; /* once one has been called */
    cudaError_t error;
    bool is_query;
} configuration;

static _Thread_local configuration begun[MAX_NESTING];
static _Thread_local int begun_count;

static void push(configuration added)
{
    if (begun_count < MAX_NESTING)
        begun[begun_count] = added;
    begun_count++;
}

static configuration *innermost(void)
{
    return begun_count > 0 && begun_count <= MAX_NESTING ? &begun[begun_count - 1] : NULL;
}

static configuration pop(void)
{
    const configuration *ended = innermost();
    begun_count -= begun_count > 0;
    return ended != NULL ? *ended : (configuration){0};
}

static bool fits(ambi_extent size, unsigned x, unsigned y, unsigned z)
{
    return size.x - 1 < x && size.y - 1 < y && size.z - 1 < z;
}

/* Why a GPU would refuse it, or NULL. */
static const char *objection(const configuration *self, size_t argument_bytes)
{
    ambi_extent block = self->block;
    if (!fits(block, AMBI_MAX_BLOCK_THREADS, AMBI_MAX_BLOCK_THREADS, MAX_BLOCK_Z) ||
        block.x * block.y * block.z > AMBI_MAX_BLOCK_THREADS)
        return "a block has 1 to 1024 threads, and at most 64 in z";
    if ((int64_t)block.x * block.y * block.z > kernel_max_threads(self->kernel))
        return "the block has more threads than the kernel's __launch_bounds__";
    if (!fits(self->grid, MAX_GRID_X, MAX_GRID_YZ, MAX_GRID_YZ))
        return "a grid has at least one block, and at most 65535 in y and in z";
    if (self->shared_bytes > AMBI_MAX_SHARED_BYTES ||
        (int64_t)self->shared_bytes > kernel_max_dynamic_shared(self->kernel))
        return "a block has 48 KiB of shared memory, or what cudaFuncSetAttribute has allowed";
    return argument_bytes <= MAX_ARGUMENT_BYTES ? NULL : "its arguments are over 32764 bytes";
}

static cudaError_t launch(const configuration *self, const void *arguments, size_t bytes)
{
    static guarded_launch packed;
    const char *reason = objection(self, bytes);
    if (reason != NULL)
        return call_explain(cudaErrorInvalidValue, reason);
    cudaStream_t stream = NULL;
    PASS(stream_find(self->stream, &stream));
    packed.run = self->kernel->run;
    packed.number = guard_next_number();
    if (bytes > 0)
        memcpy(packed.arguments, arguments, bytes);
    command work = {.kind = COMMAND_LAUNCH,
                    .from = &packed,
                    .bytes = offsetof(guarded_launch, arguments) + bytes,
                    .name = self->kernel->name,
                    .kernel = guard_kernel(self->kernel->is_checked),
                    .shape = {self->grid, self->block, (unsigned)self->shared_bytes, false}};
    return stream_submit(stream, &work);
}

void ambi_cuda_begin_launch(ambi_extent grid, ambi_extent block, size_t shared_bytes,
                            cudaStream_t stream)
{
    push((configuration){
        .grid = grid, .block = block, .shared_bytes = shared_bytes, .stream = stream});
}

static cudaError_t refuse_plain_call(void)
{
    return call_explain(cudaErrorMissingConfiguration, "a kernel is called without <<<...>>>");
}

void ambi_cuda_submit(ambi_cuda_kernel *kernel, const void *arguments, size_t bytes)
{
    configuration *self = innermost();
    if (self == NULL) {
        (void)SERVE_AS("a launch", refuse_plain_call());
        ambi_cuda_ignore_result();
        return;
    }
    self->kernel = kernel;
    self->error = SERVE_AS("a launch", launch(self, arguments, bytes));
}

cudaError_t ambi_cuda_end_launch(void)
{
    configuration ended = pop();
    if (ended.kernel != NULL)
        return ended.error;
    return SERVE_AS("a launch",
                    call_explain(cudaErrorInvalidDeviceFunction, "the function is not __global__"));
}

void ambi_cuda_begin_query(void)
{
    push((configuration){.is_query = true});
}

int ambi_cuda_answer_query(ambi_cuda_kernel *kernel)
{
    configuration *self = innermost();
    if (self == NULL || !self->is_query)
        return false;
    self->kernel = kernel;
    return true;
}

ambi_cuda_kernel *ambi_cuda_end_query(void)
{
    return pop().kernel;
}
