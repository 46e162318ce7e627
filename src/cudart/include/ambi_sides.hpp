/* What depends on the side that runs it. A program is compiled once, for host and device. */
#ifndef AMBI_SIDES_HPP
#define AMBI_SIDES_HPP

#include "ambi_launch.hpp"

#include <time.h>

namespace ambi_engine
{

/* Host code has its own variables named gridDim, so these cannot be macros. Each use becomes a call
 * of value_of, which leaves anything else of that name as it is. */
template <auto read>
struct built_in {
};

template <auto read>
AMBI_AT_CALLER auto value_of(const built_in<read> &)
{
    return read();
}

template <class T>
constexpr T &value_of(T &other)
{
    return other;
}

AMBI_AT_CALLER bool is_on_device()
{
    return is_in_kernel;
}

/* The C library's functions, as code for the device or for both sides calls them. */
namespace either_side
{

template <class... Values>
int printf(const char *format, Values... values)
{
    if (!is_on_device())
        return ::printf(format, values...);
    uint3 block = block_index();
    dim3 grid = grid_size();
    return ambi_cuda_print(block.x + grid.x * (block.y + number{grid.y} * block.z), format,
                           values...);
}

inline clock_t clock()
{
    return is_on_device() ? clock64() : ::clock();
}

[[noreturn]] inline void fail_assertion(const char *test, const char *file, unsigned line,
                                        const char *function)
{
    if (is_on_device())
        ambi_engine::fail_assertion(test, file, line, function);
    fprintf(stderr, "%s:%u: %s: Assertion `%s' failed.\n", file, line, function, test);
    abort();
}

} // namespace either_side

#ifdef AMBI_CHECKED

/* The host can run the user's own functions all the same, but not CUDA's. */
AMBI_AT_CALLER void expect_device(const char *function, bool is_inside)
{
    if (is_on_device())
        return;
    ambi_cuda_misplaced_call(function, is_inside);
    if (!is_inside)
        exit(EXIT_FAILURE);
}

AMBI_AT_CALLER void expect_host(const char *function, bool is_inside)
{
    if (is_on_device())
        note(AMBI_NOTE_HOST_FUNCTION, nullptr, is_inside, function);
}

#if __has_builtin(__builtin_dynamic_object_size)
#define AMBI_BYTES_AT(pointer) __builtin_dynamic_object_size(pointer, 0)
#else
#define AMBI_BYTES_AT(pointer) __builtin_object_size(pointer, 0)
#endif

/* Only the compiler knows where an array of the host's ends. */
namespace watched
{

AMBI_AT_CALLER cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, cudaMemcpyKind kind)
{
    ambi_cuda_bound_copy(AMBI_BYTES_AT(to), AMBI_BYTES_AT(from));
    return ::cudaMemcpy(to, from, bytes, kind);
}

AMBI_AT_CALLER cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes,
                                           cudaMemcpyKind kind, cudaStream_t stream = nullptr)
{
    ambi_cuda_bound_copy(AMBI_BYTES_AT(to), AMBI_BYTES_AT(from));
    return ::cudaMemcpyAsync(to, from, bytes, kind, stream);
}

} // namespace watched

#undef AMBI_BYTES_AT

#endif

} // namespace ambi_engine

constexpr ambi_engine::built_in<ambi_engine::thread_index> threadIdx;
constexpr ambi_engine::built_in<ambi_engine::block_index> blockIdx;
constexpr ambi_engine::built_in<ambi_engine::block_size> blockDim;
constexpr ambi_engine::built_in<ambi_engine::grid_size> gridDim;

#endif
