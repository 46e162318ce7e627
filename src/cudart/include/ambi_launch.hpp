/* Launches in a whole program. The body of a kernel is a lambda that captures its parameters, and
 * calling the kernel submits that. So C++ itself chooses among overloads, deduces template
 * arguments and converts the rest. */
#ifndef AMBI_LAUNCH_HPP
#define AMBI_LAUNCH_HPP

#include "ambi_cuda.h"
#include "cuda_runtime.h"
#include "device/language/entry.hpp"

#include <new>

#define AMBI_AT_CALLER __attribute__((always_inline)) inline /* whose line the checker gives */

namespace ambi_engine
{

/* As on a GPU, threads get the bytes of their arguments, and run no constructor or destructor. */
template <class Body>
struct bytes_of {
    alignas(Body) char bytes[sizeof(Body)];

    void operator()()
    {
        (*reinterpret_cast<Body *>(bytes))();
    }
};

template <class Body>
void run_body(std::conditional_t<std::is_trivially_copyable<Body>::value, Body, bytes_of<Body>> own)
{
    own();
}

/* `make` returns the body. Its copies of the arguments are one more than CUDA makes, so a
 * destructor runs only where it has a copy constructor to undo. */
template <class Self, class Make>
AMBI_AT_CALLER void submit(const char *name, Make make)
{
    using Body = decltype(make());
    static ambi_cuda_kernel kernel = {nullptr, entry<&run_body<Body>>::run, &limits<Self>,
                                      is_checked, 0};
    if (kernel.name == nullptr)
        kernel.name = name;
    if (ambi_cuda_answer_query(&kernel))
        return;
    bytes_of<Body> storage = {};
    Body *body = ::new (static_cast<void *>(storage.bytes)) Body(make());
    ambi_cuda_submit(&kernel, body, sizeof *body);
    if (!__has_trivial_copy(Body))
        body->~Body();
}

AMBI_AT_CALLER void begin_launch(dim3 grid, dim3 block, size_t shared_bytes = 0,
                                 cudaStream_t stream = nullptr)
{
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
    stream = stream == nullptr ? cudaStreamPerThread : stream;
#endif
    ambi_cuda_begin_launch({grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, shared_bytes,
                           stream);
}

AMBI_AT_CALLER void end_launch()
{
    ambi_cuda_end_launch();
    if (is_checked)
        ambi_cuda_ignore_result();
}

template <class... Parameter, size_t... i>
void call_with(void (*kernel)(Parameter...), [[maybe_unused]] void **arguments,
               std::index_sequence<i...>)
{
    kernel(*static_cast<Parameter *>(arguments[i])...);
}

template <class... Parameter>
int call_untyped(const void *address, void **arguments)
{
    if (arguments == nullptr && sizeof...(Parameter) > 0)
        return false;
    call_with((void (*)(Parameter...))address, arguments, std::index_sequence_for<Parameter...>());
    return true;
}

/* A kernel's address passes through this on its way to `void *`, so that the library learns its
 * type. The translator goes by names, so anything else may come too. */
class untyped
{
    void *address;

  public:
    template <class... Parameter>
    untyped(void (*kernel)(Parameter...)) : address((void *)kernel)
    {
        ambi_cuda_name_kernel(address, call_untyped<Parameter...>);
    }

    template <class T>
    untyped(T other) : address((void *)other)
    {
    }

    operator void *() const
    {
        return address;
    }
};

/* A kernel, by a pointer of any type. */
class any_kernel
{
    void (*address)();

  public:
    template <class T>
    any_kernel(T *kernel) : address((void (*)())kernel)
    {
    }

    ambi_cuda_kernel *identify() const
    {
        void (*volatile call)() = address; /* so that no optimiser sees the missing arguments */
        ambi_cuda_begin_query();
        if (call != nullptr)
            call();
        return ambi_cuda_end_query();
    }
};

template <class T>
constexpr ambi_cuda_variable program_variable(const char *name, T &variable, bool is_managed)
{
    return {name, __builtin_addressof(variable), sizeof variable, is_managed};
}

} // namespace ambi_engine

template <class... Parameter>
AMBI_AT_CALLER cudaError_t cudaLaunchKernel(void (*kernel)(Parameter...), dim3 grid, dim3 block,
                                            void **arguments, size_t shared_bytes = 0,
                                            cudaStream_t stream = nullptr)
{
    ambi_engine::begin_launch(grid, block, shared_bytes, stream);
    ambi_engine::call_with(kernel, arguments, std::index_sequence_for<Parameter...>());
    return ambi_cuda_end_launch();
}

template <class... Parameter>
AMBI_AT_CALLER cudaError_t cudaLaunchCooperativeKernel(void (*kernel)(Parameter...), dim3 grid,
                                                       dim3 block, void **arguments,
                                                       size_t shared_bytes = 0,
                                                       cudaStream_t stream = nullptr)
{
    ambi_engine::begin_launch(grid, block, shared_bytes, stream);
    ambi_cuda_cooperate();
    ambi_engine::call_with(kernel, arguments, std::index_sequence_for<Parameter...>());
    return ambi_cuda_end_launch();
}

AMBI_AT_CALLER cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes,
                                                 ambi_engine::any_kernel kernel)
{
    return ambi_cudaFuncGetAttributes(attributes, kernel.identify());
}

AMBI_AT_CALLER cudaError_t cudaFuncSetAttribute(ambi_engine::any_kernel kernel,
                                                cudaFuncAttribute attribute, int value)
{
    return ambi_cudaFuncSetAttribute(kernel.identify(), attribute, value);
}

inline cudaError_t cudaFuncSetCacheConfig(ambi_engine::any_kernel, cudaFuncCache)
{
    return cudaSuccess;
}

inline cudaError_t cudaFuncSetSharedMemConfig(ambi_engine::any_kernel, cudaSharedMemConfig)
{
    return cudaSuccess;
}

AMBI_AT_CALLER cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int *blocks, ambi_engine::any_kernel kernel, int threads, size_t shared_bytes)
{
    return ambi_cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel.identify(), threads,
                                                              shared_bytes);
}

/* The largest block of those with which a multiprocessor holds the most threads. */
template <class Bytes>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *least_blocks, int *best_threads,
                                                           ambi_engine::any_kernel kernel,
                                                           Bytes shared_bytes, int most_threads = 0)
{
    cudaFuncAttributes limits;
    if (cudaError_t error = cudaFuncGetAttributes(&limits, kernel))
        return error;
    if (least_blocks == nullptr || best_threads == nullptr)
        return cudaErrorInvalidValue;
    int threads = limits.maxThreadsPerBlock;
    if (most_threads > 0 && most_threads < threads)
        threads = most_threads;
    int multiprocessors = 0, best_blocks = *best_threads = 0;
    for (; threads > 0; threads = (threads - 1) / AMBI_WARP_SIZE * AMBI_WARP_SIZE) {
        int blocks = 0;
        if (cudaError_t error = cudaOccupancyMaxActiveBlocksPerMultiprocessor(
                &blocks, kernel, threads, shared_bytes(threads)))
            return error;
        if (blocks * threads > best_blocks * *best_threads)
            best_blocks = blocks, *best_threads = threads;
    }
    cudaError_t error = cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0);
    *least_blocks = best_blocks * multiprocessors;
    return error;
}

inline cudaError_t cudaOccupancyMaxPotentialBlockSize(int *least_blocks, int *best_threads,
                                                      ambi_engine::any_kernel kernel,
                                                      size_t shared_bytes = 0, int most_threads = 0)
{
    return cudaOccupancyMaxPotentialBlockSizeVariableSMem(
        least_blocks, best_threads, kernel, [=](int) { return shared_bytes; }, most_threads);
}

#endif
