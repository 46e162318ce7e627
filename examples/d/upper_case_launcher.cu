/* An ordinary CUDA file with a launcher that D can call. nvcc builds it for cuda, and `ambi cc` for
 * cpu and sim. */
#include "upper_case.cu"

extern "C" bool launcher_needs_gpu()
{
#ifdef AMBI_ON_HOST
    return false;
#else
    return true;
#endif
}

/* Waits for the kernel. Returns NULL, or why it failed. */
extern "C" const char *launch_upper_case(char *text, size_t length)
{
    upper_case<<<length / 256 + 1, 256>>>(text, length);
    cudaError_t error = cudaGetLastError();
    if (error == cudaSuccess)
        error = cudaDeviceSynchronize();
    return error == cudaSuccess ? nullptr : cudaGetErrorString(error);
}
