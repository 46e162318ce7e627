/* Launches: the configurations that a thread has begun, and the kernels that take them up. */
#include "cudart/launch.h"

#include "base/buffer.h"
#include "base/common.h"
#include "cudart/guard.h"
#include "cudart/kernel.h"
#include "cudart/stream.h"
#include "device/cooperative.h"

#include <pthread.h>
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
    bool is_cooperative;
    buffer *arguments; /* if set, a kernel only leaves them there */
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

/* A program may have been written for an H100's multiprocessors, or have asked for ours. */
static bool is_resident(const configuration *self)
{
    int threads = (int)(self->block.x * self->block.y * self->block.z);
    return (int64_t)self->grid.x * self->grid.y * self->grid.z <=
           kernel_resident_blocks(self->kernel, threads, self->shared_bytes) *
               max64(MULTIPROCESSORS, gpu->threads);
}

static cudaError_t launch(const configuration *self, const void *arguments, size_t bytes)
{
    static guarded_launch packed;
    const char *reason = objection(self, bytes);
    if (reason != NULL)
        return call_explain(cudaErrorInvalidValue, reason);
    if (self->is_cooperative && !is_resident(self))
        return call_explain(
            cudaErrorCooperativeLaunchTooLarge,
            "the blocks of a cooperative launch must all fit on the device at once");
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
                    .shape = {.grid = self->grid,
                              .block = self->block,
                              .shared_bytes = (unsigned)self->shared_bytes,
                              .is_cooperative = self->is_cooperative}};
    return stream_submit(stream, &work);
}

void ambi_cuda_begin_launch(ambi_extent grid, ambi_extent block, size_t shared_bytes,
                            cudaStream_t stream)
{
    push((configuration){
        .grid = grid, .block = block, .shared_bytes = shared_bytes, .stream = stream});
}

void ambi_cuda_cooperate(void)
{
    configuration *self = innermost();
    if (self != NULL)
        self->is_cooperative = true;
}

int ambi_cuda_is_cooperative(void)
{
    return cooperative_is_here();
}

void ambi_cuda_await_grid(void)
{
    cooperative_await();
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
    if (self->arguments != NULL)
        buffer_add(self->arguments, arguments, bytes);
    else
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

/* Kernels by their addresses. A cast may come at any time, so these have a lock of their own. */

typedef struct named_kernel {
    const void *address;
    ambi_cuda_caller call;
} named_kernel;

static pthread_mutex_t naming = PTHREAD_MUTEX_INITIALIZER;
static buffer named;

static named_kernel *find_named(const void *address)
{
    named_kernel *all = (named_kernel *)named.data;
    for (size_t i = 0; i < named.length / sizeof *all; i++)
        if (all[i].address == address)
            return &all[i];
    return NULL;
}

/* A library that was unloaded may have left its address to another kernel. */
void ambi_cuda_name_kernel(const void *address, ambi_cuda_caller call)
{
    pthread_mutex_lock(&naming);
    named_kernel *found = find_named(address);
    if (found != NULL)
        found->call = call;
    else
        buffer_add(&named, &(named_kernel){address, call}, sizeof(named_kernel));
    pthread_mutex_unlock(&naming);
}

typedef struct untyped_call {
    named_kernel kernel;
    void **arguments;
    bool is_made;
} untyped_call;

static void make_call(void *state)
{
    untyped_call *self = state;
    self->is_made = self->kernel.call(self->kernel.address, self->arguments);
}

static cudaError_t pack_and_launch(untyped_call call, configuration self)
{
    push(self);
    call_out(make_call, &call);
    self = pop();
    if (!call.is_made)
        return call_explain(cudaErrorInvalidValue, "the kernel's arguments are missing");
    if (self.kernel == NULL)
        return call_explain(cudaErrorInvalidDeviceFunction, "the function is not __global__");
    if (buffer_status(self.arguments) != AMBI_OK)
        return cudaErrorMemoryAllocation;
    return launch(&self, self.arguments->data, self.arguments->length);
}

static cudaError_t launch_untyped(const void *kernel, void **arguments, configuration self)
{
    pthread_mutex_lock(&naming);
    const named_kernel *found = find_named(kernel);
    untyped_call call = {{kernel, found != NULL ? found->call : NULL}, arguments, false};
    pthread_mutex_unlock(&naming);
    if (call.kernel.call == NULL)
        return call_explain(cudaErrorInvalidDeviceFunction,
                            "a kernel's address comes from (void *)kernel, in a .cu file");
    buffer packed = {0};
    self.arguments = &packed;
    cudaError_t error = pack_and_launch(call, self);
    buffer_destroy(&packed);
    return error;
}

static configuration configure(dim3 grid, dim3 block, size_t shared_bytes, cudaStream_t stream)
{
    return (configuration){.grid = {grid.x, grid.y, grid.z},
                           .block = {block.x, block.y, block.z},
                           .shared_bytes = shared_bytes,
                           .stream = stream};
}

cudaError_t launch_by_address(const void *kernel, dim3 grid, dim3 block, void **arguments,
                              size_t shared_bytes, cudaStream_t stream)
{
    return launch_untyped(kernel, arguments, configure(grid, block, shared_bytes, stream));
}

cudaError_t cudaLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                             size_t shared_bytes, cudaStream_t stream)
{
    return SERVE(launch_by_address(kernel, grid, block, arguments, shared_bytes, stream));
}

cudaError_t cudaLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                        size_t shared_bytes, cudaStream_t stream)
{
    configuration self = configure(grid, block, shared_bytes, stream);
    self.is_cooperative = true;
    return SERVE(launch_untyped(kernel, arguments, self));
}
