// C = A B through square tiles in shared memory, padded with zeros at the edges.
#include <cmath>
#include <cstdio>
#include <stdexcept>
#include <vector>

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

template <typename T>
class DeviceBuffer
{
  public:
    explicit DeviceBuffer(const std::vector<T> &host) : bytes_(host.size() * sizeof(T))
    {
        cuda_try(cudaMalloc(&data_, bytes_));
        cuda_try(cudaMemcpy(data_, host.data(), bytes_, cudaMemcpyHostToDevice));
    }
    DeviceBuffer(const DeviceBuffer &) = delete;
    ~DeviceBuffer() noexcept(false)
    {
        cuda_try(cudaFree(data_));
    }
    T *get() const
    {
        return data_;
    }
    void download(std::vector<T> &host) const
    {
        cuda_try(cudaMemcpy(host.data(), data_, bytes_, cudaMemcpyDeviceToHost));
    }

  private:
    T *data_ = nullptr;
    size_t bytes_;
};

template <typename T, int TILE>
__global__ __launch_bounds__(TILE *TILE, 2) void tiledProduct(const T *__restrict__ A,
                                                              const T *__restrict__ B,
                                                              T *__restrict__ C, int n)
{
    __shared__ T As[TILE][TILE], Bs[TILE][TILE];
    const int tx = threadIdx.x, ty = threadIdx.y;
    const int row = blockIdx.y * TILE + ty, col = blockIdx.x * TILE + tx;
    T sum = 0;
    for (int start = 0; start < n; start += TILE) {
        As[ty][tx] = row < n && start + tx < n ? A[row * n + start + tx] : T(0);
        Bs[ty][tx] = col < n && start + ty < n ? B[(start + ty) * n + col] : T(0);
        __syncthreads();
#pragma unroll 4
        for (int k = 0; k < TILE; ++k)
            sum += As[ty][k] * Bs[k][tx];
        __syncthreads();
    }
    if (row < n && col < n)
        C[row * n + col] = sum;
}

template <typename T, int TILE>
bool run(int n)
{
    std::vector<T> a(n * n), b(n * n), c(n * n);
    for (int i = 0; i < n * n; i++) {
        a[i] = T(1) / (1 + i % 19);
        b[i] = T(i % 31) / 3;
    }
    DeviceBuffer<T> deviceA(a), deviceB(b), deviceC(c);
    tiledProduct<T, TILE><<<dim3((n + TILE - 1) / TILE, (n + TILE - 1) / TILE), dim3(TILE, TILE)>>>(
        deviceA.get(), deviceB.get(), deviceC.get(), n);
    cuda_try(cudaGetLastError());
    deviceC.download(c);

    double trace = 0;
    for (int i = 0; i < n * n; i++) {
        double expected = 0;
        for (int k = 0; k < n; k++)
            expected += a[i / n * n + k] * b[k * n + i % n];
        if (!(std::abs(c[i] - expected) < 1e-5 * expected))
            return false;
        trace += i / n == i % n ? c[i] : 0;
    }
    std::printf("n = %d, tiles of %d: trace %.4f\n", n, TILE, trace);
    return true;
}

int main()
{
    return run<float, 16>(100) && run<double, 32>(70) ? 0 : 1;
}
