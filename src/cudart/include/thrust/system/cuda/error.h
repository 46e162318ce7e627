/* CUDA's errors, for thrust::system_error. */
#ifndef AMBI_THRUST_CUDA_ERROR_H
#define AMBI_THRUST_CUDA_ERROR_H

#include <cuda_runtime.h>
#include <thrust/system_error.h>

THRUST_NAMESPACE_BEGIN

inline const error_category &cuda_category()
{
    static const struct : error_category {
        const char *name() const override
        {
            return "cuda";
        }

        std::string message(int value) const override
        {
            auto error = static_cast<cudaError_t>(value);
            return std::string(cudaGetErrorName(error)) + ": " + cudaGetErrorString(error);
        }
    } category{};
    return category;
}

THRUST_NAMESPACE_END

#endif
