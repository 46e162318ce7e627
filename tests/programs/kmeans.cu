// Lloyd's iteration on well separated clusters. One dynamic shared array is carved into three.
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <stdexcept>

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

__global__ void assign(const float2 *points, int n, const float2 *centres, int k, float2 *sums,
                       int *counts)
{
    extern __shared__ __align__(8) unsigned char memory[];
    float2 *my_centres = reinterpret_cast<float2 *>(memory);
    float2 *my_sums = &my_centres[k];
    int *my_counts = reinterpret_cast<int *>(&my_sums[k]);
    const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
    if (t < k) {
        my_centres[t] = centres[t];
        my_sums[t] = make_float2(0, 0);
        my_counts[t] = 0;
    }
    __syncthreads();
    if (i < n) {
        int best = 0;
        float least = FLT_MAX;
        for (int c = 0; c < k; c++) {
            float distance = hypotf(points[i].x - my_centres[c].x, points[i].y - my_centres[c].y);
            best = distance < least ? c : best;
            least = fminf(least, distance);
        }
        atomicAdd(&my_sums[best].x, points[i].x);
        atomicAdd(&my_sums[best].y, points[i].y);
        atomicAdd(&my_counts[best], 1);
    }
    __syncthreads();
    if (t < k) {
        atomicAdd(&sums[t].x, my_sums[t].x);
        atomicAdd(&sums[t].y, my_sums[t].y);
        atomicAdd(&counts[t], my_counts[t]);
    }
}

__global__ void recentre(float2 *centres, const float2 *sums, const int *counts)
{
    const int c = threadIdx.x, count = max(1, counts[c]);
    centres[c] = {sums[c].x / count, sums[c].y / count};
}

int main()
{
    const int n = 6000, k = 4;
    float2 *points, *centres, *sums;
    int *counts, sizes[k] = {};
    double2 totals[k] = {};
    cuda_try(cudaMallocManaged(&points, n * sizeof(float2)));
    cuda_try(cudaMallocManaged(&centres, k * sizeof(float2)));
    cuda_try(cudaMallocManaged(&counts, k * sizeof(int)));
    cuda_try(cudaMalloc(&sums, k * sizeof(float2)));
    for (int i = 0; i < n; i++) {
        int c = i % 7 % k;
        points[i] =
            make_float2(10 + 20 * (c % 2) + 3 * sinf(i), 10 + 20 * (c / 2) + 3 * cosf(3 * i));
        totals[c] = make_double2(totals[c].x + points[i].x, totals[c].y + points[i].y);
        sizes[c]++;
    }
    for (int c = 0; c < k; c++)
        centres[c] = points[c];

    const size_t shared_bytes = k * (2 * sizeof(float2) + sizeof(int));
    for (int iteration = 0; iteration < 4; iteration++) {
        cuda_try(cudaMemsetAsync(sums, 0, k * sizeof(float2)));
        cuda_try(cudaMemsetAsync(counts, 0, k * sizeof(int)));
        assign<<<(n + 255) / 256, 256, shared_bytes>>>(points, n, centres, k, sums, counts);
        recentre<<<1, k>>>(centres, sums, counts);
        cuda_try(cudaGetLastError());
    }
    cuda_try(cudaDeviceSynchronize());

    bool right = true;
    for (int c = 0; c < k; c++) {
        printf("%d points around (%.4f, %.4f)\n", counts[c], centres[c].x, centres[c].y);
        double dx = centres[c].x - totals[c].x / sizes[c],
               dy = centres[c].y - totals[c].y / sizes[c];
        right &= counts[c] == sizes[c] && std::hypot(dx, dy) < 1e-3;
    }
    cuda_try(cudaFree(points));
    cuda_try(cudaFree(centres));
    cuda_try(cudaFree(counts));
    cuda_try(cudaFree(sums));
    return !right;
}
