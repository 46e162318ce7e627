/* What comes before a module's source for a host C++ compiler: CUDA's language. */
#ifndef DEVICE_LANGUAGE_HOST_HPP
#define DEVICE_LANGUAGE_HOST_HPP

#include "device/language/fiber.hpp" /* first: it reserves a register, before any function */

#include "device/language/atomics.hpp"
#include "device/language/entry.hpp"
#include "device/language/hooks.hpp"
#include "device/language/intrinsics.hpp"
#include "device/language/math.hpp"
#include "device/language/packed.hpp"
#include "device/language/split.hpp"
#include "device/language/warp.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

#define AMBI_ON_HOST 1
#define __CUDACC__ 1

/* These stay as they are, for the translator; but code may ask whether they are defined. */
#ifndef __global__
#define __global__ __global__
#define __device__ __device__
#define __host__ __host__
#define __shared__ __shared__
#define __constant__ __constant__
#define __managed__ __managed__
#define __forceinline__ __forceinline__
#endif

#define __grid_constant__
#define __noinline__
#define __align__(bytes) __attribute__((aligned(bytes)))

constexpr int warpSize = AMBI_WARP_SIZE;

#ifdef __clang__
constexpr int ambi_clang_version = __clang_major__; /* for the library to find */
#else
#define __builtin_assume(fact) static_cast<void>(sizeof(fact))
#endif

inline void __trap()
{
    ambi_engine::fail("trapped");
}

namespace ambi_engine
{

__attribute__((noinline, cold)) inline void fail_assertion(const char *test, const char *file,
                                                           unsigned line, const char *)
{
    char what[512];
    snprintf(what, sizeof what, "failed the assertion `%.200s` at %.200s:%u", test, file, line);
    fail(what);
}

} // namespace ambi_engine

#include <assert.h>

/* In a module all code is the device's. In a program the translator has to tell which is. */
#ifndef AMBI_IN_PROGRAM
#define __CUDA_ARCH__ 750
#define threadIdx (ambi_engine::thread_index())
#define blockIdx (ambi_engine::block_index())
#define blockDim (ambi_engine::block_size())
#define gridDim (ambi_engine::grid_size())
#define __assert_fail ambi_engine::fail_assertion /* what the C library's assert calls */
#endif

// NOLINTEND(bugprone-reserved-identifier)

#endif
