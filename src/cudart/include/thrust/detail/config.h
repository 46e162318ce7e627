/* Every header of Thrust begins with this one. It is shown a plain C++ compiler, and so uses its
 * back end for the CPU. */
#ifndef AMBI_THRUST_CONFIG_H
#define AMBI_THRUST_CONFIG_H

#undef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP

#pragma push_macro("__CUDACC__")
#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDA_ARCH__")
#undef __CUDACC__
#undef __NVCC__
#undef __CUDA_ARCH__
#include_next <thrust/detail/config.h>
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__NVCC__")
#pragma pop_macro("__CUDA_ARCH__")

typedef void ambi_uses_thrust; /* for the translator to find */

#endif
