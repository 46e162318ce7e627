/* Thrust's containers and memory for CUDA, as other names of those for the CPU. */
#ifndef AMBI_THRUST_CUDA_VECTOR_H
#define AMBI_THRUST_CUDA_VECTOR_H

#include <thrust/system/cpp/memory.h>
#include <thrust/system/cpp/vector.h>
#include <thrust/system/cuda/execution_policy.h>

THRUST_NAMESPACE_BEGIN
namespace cuda
{

using system::cpp::allocator;
using system::cpp::free;
using system::cpp::malloc;
using system::cpp::pointer;
using system::cpp::vector;

} // namespace cuda
THRUST_NAMESPACE_END

#endif
