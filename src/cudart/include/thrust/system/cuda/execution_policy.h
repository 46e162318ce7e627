/* Thrust's policy for CUDA, as another name of that for the CPU. */
#ifndef AMBI_THRUST_CUDA_POLICY_H
#define AMBI_THRUST_CUDA_POLICY_H

#include <cuda_runtime.h>
#include <thrust/system/cpp/execution_policy.h>
#include <thrust/system_error.h>

THRUST_NAMESPACE_BEGIN
namespace cuda
{

struct ambi_policy : system::cpp::execution_policy<ambi_policy> {
    template <class Allocator>
    ambi_policy operator()(Allocator &&) const
    {
        return {};
    }

    ambi_policy on(cudaStream_t) const
    {
        return {};
    }
};

constexpr ambi_policy par, par_nosync;

} // namespace cuda
THRUST_NAMESPACE_END

#endif
