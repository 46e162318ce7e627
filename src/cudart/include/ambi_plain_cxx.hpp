/* Includes the real AMBI_NEXT_HEADER, and shows it a compiler that knows nothing of CUDA. */
#define CCCL_DISABLE_FP16_SUPPORT /* which needs NVIDIA's own cuda_fp16.h */
#pragma push_macro("__CUDACC__")
#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDA_ARCH__")
#undef __CUDACC__
#undef __NVCC__
#undef __CUDA_ARCH__
#include_next AMBI_NEXT_HEADER
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__NVCC__")
#pragma pop_macro("__CUDA_ARCH__")
#undef AMBI_NEXT_HEADER
