/* What comes before a module's source for a host C++ compiler: CUDA's language. */
#ifndef DEVICE_LANGUAGE_HOST_HPP
#define DEVICE_LANGUAGE_HOST_HPP

#include "device/language/fiber.hpp" /* first: it reserves a register, before any function */

#include "device/language/atomics.hpp"
#include "device/language/entry.hpp"
#include "device/language/intrinsics.hpp"
#include "device/language/math.hpp"
#include "device/language/split.hpp"
#include "device/language/warp.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names

#define AMBI_ON_HOST 1
#define __CUDACC__ 1
#define __CUDA_ARCH__ 750

#define __host__
#define __grid_constant__
#define __noinline__
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))

#define threadIdx (ambi_engine::thread_index())
#define blockIdx (ambi_engine::block_index())
#define blockDim (ambi_engine::block_size())
#define gridDim (ambi_engine::grid_size())
constexpr int warpSize = AMBI_WARP_SIZE;

#ifdef __clang__
constexpr int ambi_clang_version = __clang_major__; /* for the library to find */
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

/* What the C library's assert calls. */
#include <assert.h>
#define __assert_fail ambi_engine::fail_assertion

// NOLINTEND(bugprone-reserved-identifier)

#endif
