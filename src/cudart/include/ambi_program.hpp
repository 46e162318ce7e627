/* What `ambi cc` puts before each .cu file: CUDA's language and runtime, and all that the
 * translator in src/cc/ makes the file call. */
#ifndef AMBI_PROGRAM_HPP
#define AMBI_PROGRAM_HPP

/* A linker keeps one copy of each inline function, so engines that differ need different names. The
 * number changes with the layout of the engine's state. */
#ifdef AMBI_CHECKED
#define AMBI_ENGINE ambi_checked_engine_2
#else
#define AMBI_ENGINE ambi_engine_2
#endif
namespace AMBI_ENGINE
{
}
namespace ambi_engine = AMBI_ENGINE;
#define ambi_engine AMBI_ENGINE

#define AMBI_IN_PROGRAM 1
#include "device/language/host.hpp"

#include "ambi_launch.hpp"
#include "ambi_sides.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names
#define __NVCC__ 1
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
// NOLINTEND(bugprone-reserved-identifier)

#endif
