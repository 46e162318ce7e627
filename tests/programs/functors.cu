// A small library of generic kernels in namespaces, given functors and left to deduce their types.
#include <cmath>
#include <iostream>
#include <stdexcept>

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

namespace ops
{
template <class T>
struct Affine {
    T scale, shift;
    __host__ __device__ T operator()(T x) const
    {
        return scale * x + shift;
    }
};

struct Square {
    template <class T>
    __host__ __device__ T operator()(T x) const
    {
        return x * x;
    }
};

template <class F, class G>
struct Composed {
    F outer;
    G inner;
    template <class T>
    __host__ __device__ auto operator()(T x) const
    {
        return outer(inner(x));
    }
};
} // namespace ops

namespace parallel::kernels
{
template <class T>
__global__ void iota(T *data, int n, T first = T(1))
{
    for (int i = threadIdx.x; i < n; i += blockDim.x)
        data[i] = first + i;
}

template <class In, class Out, class Function>
__global__ void map(const In *in, Out *out, int n, Function function)
{
    if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n)
        out[i] = static_cast<Out>(function(in[i]));
}
} // namespace parallel::kernels

template <class T, class Function>
bool try_map(const char *name, Function function)
{
    constexpr int n = 777;
    T *in;
    double *out, sum = 0;
    cuda_try(cudaMalloc(&in, n * sizeof(T)));
    cuda_try(cudaMallocManaged(&out, n * sizeof(double)));
    parallel::kernels::iota<<<1, 96>>>(in, n);
    using namespace parallel;
    kernels::map<<<(n + 63) / 64, 64>>>(in, out, n, function);
    cuda_try(cudaGetLastError());
    cuda_try(cudaDeviceSynchronize());
    bool right = true;
    for (int i = 0; i < n; sum += out[i++])
        right &= std::abs(out[i] / function(T(i + 1)) - 1) < 1e-6;
    std::cout << name << ": " << std::fixed << sum << '\n';
    cuda_try(cudaFree(in));
    cuda_try(cudaFree(out));
    return right;
}

int main()
{
    using namespace ops;
    bool right = try_map<int>("squares", Square{});
    right &= try_map<float>("affine", Affine<float>{0.3f, 2.0f});
    right &= try_map<double>("both", Composed<Square, Affine<double>>{{}, {0.01, 1.0}});
    return right ? 0 : 1;
}
