// y = a x + y in managed memory, by a grid-stride loop on a grid sized from the device.
#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <iostream>

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

__global__ void saxpy(int n, float a, const float *__restrict__ x, float *__restrict__ y)
{
    int stride = gridDim.x * blockDim.x;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
        y[i] = a * x[i] + y[i];
}

int main()
{
    const int N = 1 << 18;
    float *x, *y;
    check(cudaMallocManaged(&x, N * sizeof(float)));
    check(cudaMallocManaged(&y, N * sizeof(float)));
    for (int i = 0; i < N; i++) {
        x[i] = 1.0f + (i % 100) / 100.0f;
        y[i] = 2.0f;
    }

    int device, multiprocessors;
    check(cudaGetDevice(&device));
    check(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device));
    saxpy<<<2 * multiprocessors, 1 << 7>>>(N, 2.5f, x, y);
    check(cudaPeekAtLastError());
    check(cudaDeviceSynchronize());

    double sum = 0;
    float worst = 0;
    for (int i = 0; i < N; i++) {
        sum += y[i];
        worst = std::fmax(worst, std::fabs(y[i] - (2.5f * x[i] + 2.0f)));
    }
    std::cout << std::fixed << std::setprecision(5);
    std::cout << "y[37] = " << y[37] << "\nsum = " << sum << std::endl;

    check(cudaFree(x));
    check(cudaFree(y));
    return worst < 1e-5f ? 0 : 1;
}
