/* What __CUDA_ARCH__ may change. Each line has the host's value, then the device's. */
#include <stdio.h>

#ifdef __CUDA_ARCH__
#define SIDE 2
#define CALLABLE __host__ __device__ __forceinline__
#define TABLE __constant__
#else
#define SIDE 1
#define CALLABLE inline
#define TABLE const
#endif

TABLE int table[] = {10, 20, 30};

CALLABLE int by_macro()
{
    return table[SIDE];
}

#ifdef __CUDA_ARCH__
__device__ int helper()
{
    return 4;
}
#endif

__host__ __device__ int with_helper()
{
#ifdef __CUDA_ARCH__
    return helper();
#else
    return 3;
#endif
}

#ifdef __CUDA_ARCH__
__host__ __device__ int twice_defined()
{
    return 6;
}
#else
__host__ __device__ int twice_defined()
{
    return 5;
}
#endif

namespace space
{
template <class T>
class counter
{
  public:
    __host__ __device__ T inside() const
    {
        return 6 + SIDE;
    }
    __host__ __device__ T outside() const;
};

template <class T>
__host__ __device__ T counter<T>::outside() const
{
    return 8 + SIDE;
}
} // namespace space

/* As NVIDIA's guide has it, for GPUs that lack one. */
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
#else
__device__ double atomicAdd(double *, double);
#endif

enum { COUNT = 7 };

template <class Function>
__host__ __device__ void fill(int *values, Function function)
{
    values[0] = by_macro();
    values[1] = with_helper();
    values[2] = twice_defined();
    values[3] = space::counter<int>().inside();
    values[4] = space::counter<int>().outside();
    values[5] = function();
}

template <class Function>
__global__ void on_device(int *values, Function function)
{
    fill(values, function);
#if __CUDA_ARCH__ >= 750
    values[6] = 1;
#endif
}

int main()
{
    auto function = [] __host__ __device__ { return 10 + SIDE; };
    int host[COUNT] = {}, *device;
    cudaMallocManaged(&device, sizeof host);
    on_device<<<1, 1>>>(device, function);
    fill(host, function);
    cudaDeviceSynchronize();
    for (int i = 0; i < COUNT; i++)
        printf("%d %d\n", host[i], device[i]);
    cudaFree(device);
}
