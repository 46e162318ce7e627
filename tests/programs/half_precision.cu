// a x + y in half, in pairs of halves and in bfloat16. Each result is one fused operation, rounded
// once, so that it does not depend on what the compiler contracts.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call)                                                                                \
    do {                                                                                           \
        cudaError_t status_ = (call);                                                              \
        if (status_ != cudaSuccess) {                                                              \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cudaGetErrorString(status_));       \
            exit(EXIT_FAILURE);                                                                    \
        }                                                                                          \
    } while (0)

__global__ void axpy_half(int n, half a, const half *x, const half *y, float *out)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = __half2float(__hfma(a, x[i], y[i]));
}

__global__ void axpy_half2(int pairs, float a, const __half2 *x, const __half2 *y, float2 *out)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < pairs)
        out[i] = __half22float2(__hfma2(__float2half2_rn(a), x[i], y[i]));
}

__global__ void axpy_bfloat16(int n, float a, const half *x, const half *y, float *out)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        __nv_bfloat16 bx = __float2bfloat16((float)x[i]), by = __float2bfloat16((float)y[i]);
        out[i] = __bfloat162float(__hfma(__float2bfloat16(a), bx, by));
    }
}

// How far counting by ones gets: to 2^p for p bits of precision.
template <typename T>
__global__ void count_up(float *reached)
{
    T sum = 0.0f, one = 1.0f;
    while (sum + one > sum)
        sum += one;
    *reached = sum;
}

int main()
{
    const int n = 4096;
    const float a = 1.5f;
    half *x, *y;
    float *out;
    CHECK(cudaMallocManaged(&x, n * sizeof(half)));
    CHECK(cudaMallocManaged(&y, n * sizeof(half)));
    CHECK(cudaMallocManaged(&out, (3 * n + 2) * sizeof(float)));
    for (int i = 0; i < n; i++) {
        x[i] = __float2half((i % 300) / 7.0f);
        y[i] = __float2half(1.0f + (i % 41) / 3.0f);
    }

    axpy_half<<<n / 256, 256>>>(n, __float2half(a), x, y, out);
    axpy_half2<<<n / 512, 256>>>(n / 2, a, (half2 *)x, (half2 *)y, (float2 *)(out + n));
    axpy_bfloat16<<<n / 256, 256>>>(n, a, x, y, out + 2 * n);
    count_up<half><<<1, 1>>>(out + 3 * n);
    count_up<__nv_bfloat16><<<1, 1>>>(out + 3 * n + 1);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());

    const char *names[3] = {"half", "half2", "bfloat16"};
    const float tolerances[3] = {1.0f / 2048, 1.0f / 2048, 1.0f / 100};
    int wrong = out[3 * n] != 2048 || out[3 * n + 1] != 256;
    for (int k = 0; k < 3; k++) {
        double sum = 0;
        for (int i = 0; i < n; i++) {
            float exact = a * __half2float(x[i]) + __half2float(y[i]);
            wrong += !(fabsf(out[k * n + i] - exact) <= tolerances[k] * exact);
            sum += out[k * n + i];
        }
        printf("%-8s sample %.6f, sum %.3f\n", names[k], out[k * n + 1234], sum);
    }
    printf("half counts to %.0f, bfloat16 to %.0f\n", out[3 * n], out[3 * n + 1]);
    CHECK(cudaFree(x));
    CHECK(cudaFree(y));
    CHECK(cudaFree(out));
    return wrong != 0;
}
