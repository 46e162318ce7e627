// Softmax of each row, a block a row. Taking the row's maximum off first keeps exp from
// overflowing.
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <vector>

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

// Every thread gets the result. The last barrier frees the shared array for the next call.
template <typename Combine>
__device__ float all_reduce(float value, Combine combine)
{
    __shared__ float partial[32];
    for (int mask = warpSize >> 1; mask; mask >>= 1)
        value = combine(value, __shfl_xor_sync(0xFFFFFFFF, value, mask));
    if (threadIdx.x % warpSize == 0)
        partial[threadIdx.x / warpSize] = value;
    __syncthreads();
    value = partial[0];
    for (unsigned w = 1; w < blockDim.x / warpSize; w++)
        value = combine(value, partial[w]);
    __syncthreads();
    return value;
}

__global__ void softmax(float *__restrict__ out, const float *__restrict__ in, size_t columns)
{
    in += blockIdx.x * columns;
    out += blockIdx.x * columns;
    auto for_my_columns = [&](auto body) {
        for (size_t c = threadIdx.x; c < columns; c += blockDim.x)
            body(c);
    };
    float top = -INFINITY, sum = 0.f;
    for_my_columns([&](size_t c) { top = fmaxf(top, in[c]); });
    top = all_reduce(top, [](float a, float b) { return fmaxf(a, b); });
    for_my_columns([&](size_t c) { sum += out[c] = __expf(in[c] - top); });
    sum = all_reduce(sum, [](float a, float b) { return a + b; });
    for_my_columns([&](size_t c) { out[c] = __fdividef(out[c], sum); });
}

int main()
{
    const size_t rows = 48, columns = 1000, bytes = rows * columns * sizeof(float);
    std::vector<float> logits(rows * columns), result(rows * columns);
    for (size_t i = 0; i < logits.size(); i++)
        logits[i] = 100 + (i * i % 193) / 32.f;

    float *in, *out;
    check(cudaMalloc(&in, bytes));
    check(cudaMalloc(&out, bytes));
    check(cudaMemcpy(in, logits.data(), bytes, cudaMemcpyHostToDevice));
    softmax<<<rows, 128>>>(out, in, columns);
    check(cudaGetLastError());
    check(cudaMemcpy(result.data(), out, bytes, cudaMemcpyDeviceToHost));
    check(cudaFree(in));
    check(cudaFree(out));

    for (size_t r = 0; r < rows; r++) {
        const float *x = &logits[r * columns], *p = &result[r * columns];
        double sum = 0, entropy = 0;
        for (size_t c = 0; c < columns; c++)
            sum += std::exp(double(x[c]));
        for (size_t c = 0; c < columns; c++) {
            if (!(std::abs(p[c] * sum / std::exp(double(x[c])) - 1) < 1e-4))
                return 1;
            entropy -= p[c] * std::log(p[c]);
        }
        if (r % 16 == 0)
            std::cout << std::scientific << "row " << r << ": first " << p[0] << ", entropy "
                      << entropy << '\n';
    }
}
