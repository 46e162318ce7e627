// An exclusive scan of any length: sweep up and down a tree in each block, scan the blocks' totals
// in the same way, and add them back.
#include <cstdio>
#include <stdexcept>
#include <vector>

constexpr int kThreads = 64;
constexpr int kSection = 2 * kThreads;

// One word of padding in 32 spreads a level of the tree over the banks.
#define PADDED(i) ((i) + ((i) >> 5))

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

__global__ void scanSections(unsigned *data, unsigned *totals, int n)
{
    __shared__ unsigned tree[PADDED(kSection)];
    int t = threadIdx.x, base = blockIdx.x * kSection;
    for (int i = t; i < kSection; i += kThreads)
        tree[PADDED(i)] = base + i < n ? data[base + i] : 0;

    for (int stride = 1; stride < kSection; stride *= 2) {
        __syncthreads();
        int right = (t + 1) * 2 * stride - 1;
        if (right < kSection)
            tree[PADDED(right)] += tree[PADDED(right - stride)];
    }
    if (t == 0) {
        totals[blockIdx.x] = tree[PADDED(kSection - 1)];
        tree[PADDED(kSection - 1)] = 0;
    }
    for (int stride = kThreads; stride >= 1; stride /= 2) {
        __syncthreads();
        int right = (t + 1) * 2 * stride - 1;
        if (right < kSection) {
            unsigned left = tree[PADDED(right - stride)];
            tree[PADDED(right - stride)] = tree[PADDED(right)];
            tree[PADDED(right)] += left;
        }
    }
    __syncthreads();
    for (int i = t; i < kSection && base + i < n; i += kThreads)
        data[base + i] = tree[PADDED(i)];
}

__global__ void addOffsets(unsigned *data, const unsigned *offsets, int n)
{
    int i = blockIdx.x * kSection + threadIdx.x;
    if (i < n)
        data[i] += offsets[blockIdx.x];
}

void exclusiveScan(unsigned *data, int n)
{
    int sections = (n + kSection - 1) / kSection;
    unsigned *totals;
    cuda_try(cudaMalloc(&totals, sections * sizeof *totals));
    scanSections<<<sections, kThreads>>>(data, totals, n);
    cuda_try(cudaGetLastError());
    if (sections > 1) {
        exclusiveScan(totals, sections);
        addOffsets<<<sections, kSection>>>(data, totals, n);
        cuda_try(cudaGetLastError());
    }
    cuda_try(cudaFree(totals));
}

int main()
{
    const int n = 40001;
    std::vector<unsigned> input(n), output(n);
    for (int i = 0; i < n; i++)
        input[i] = (i * 2654435761u) >> 27;
    unsigned *data;
    cuda_try(cudaMalloc(&data, n * sizeof *data));
    cuda_try(cudaMemcpy(data, &input[0], n * sizeof *data, cudaMemcpyDefault));
    exclusiveScan(data, n);
    cuda_try(cudaMemcpy(&output[0], data, n * sizeof *data, cudaMemcpyDefault));
    cuda_try(cudaFree(data));

    for (int i : {1, 128, 16384, n - 1})
        std::printf("before %d: %u\n", i, output[i]);
    unsigned running = 0;
    for (int i = 0; i < n; running += input[i++])
        if (output[i] != running)
            return 1;
}
