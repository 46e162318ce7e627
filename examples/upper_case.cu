/* An ordinary CUDA file, built by nvcc, with a launcher that C can call. */

__global__ void upper_case(char *text, long length)
{
    long i = static_cast<long>(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < length && text[i] >= 'a' && text[i] <= 'z')
        text[i] += 'A' - 'a';
}

/* Returns NULL, or why the launch failed. */
extern "C" const char *launch_upper_case(char *text, long length, void *stream)
{
    upper_case<<<length / 256 + 1, 256, 0, static_cast<cudaStream_t>(stream)>>>(text, length);
    cudaError_t error = cudaGetLastError();
    return error == cudaSuccess ? nullptr : cudaGetErrorString(error);
}
