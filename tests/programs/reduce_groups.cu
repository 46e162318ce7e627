// One sum twice with cooperative groups: through shared memory for any group, and by a tile's
// shuffles.
#include <cooperative_groups.h>
#include <iostream>
#include <stdexcept>

namespace cg = cooperative_groups;

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

// The sum is left in the group's first thread.
__device__ int group_sum(cg::thread_group group, int *scratch, int value)
{
    int rank = group.thread_rank();
    for (int step = group.size() / 2; step > 0; step /= 2) {
        scratch[rank] = value;
        group.sync();
        if (rank < step)
            value += scratch[rank + step];
        group.sync();
    }
    return value;
}

__global__ void sum_by_block(const int *data, int n, int *total)
{
    extern __shared__ int scratch[];
    cg::thread_block block = cg::this_thread_block();
    int i = block.group_index().x * block.size() + block.thread_index().x;
    int sum = group_sum(block, scratch, i < n ? data[i] : 0);
    if (block.thread_rank() == 0)
        atomicAdd(total, sum);
}

template <int Size>
__global__ void sum_by_tile(const int *data, int n, int *total)
{
    __shared__ int tile_sums[256 / Size];
    auto block = cg::this_thread_block();
    cg::thread_block_tile<Size> tile = cg::tiled_partition<Size>(block);
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int value = i < n ? data[i] : 0;
    for (int step = tile.size() / 2; step > 0; step /= 2)
        value += tile.shfl_down(value, step);
    if (tile.thread_rank() == 0)
        tile_sums[tile.meta_group_rank()] = value;
    cg::sync(block);
    if (block.thread_rank() == 0) {
        for (unsigned t = 1; t < tile.meta_group_size(); t++)
            value += tile_sums[t];
        atomicAdd(total, value);
    }
}

int main()
{
    constexpr int n = 20000, threads = 256, blocks = (n + threads - 1) / threads;
    int *data, *totals, expected = 0;
    cuda_try(cudaMallocManaged(&data, n * sizeof(int)));
    cuda_try(cudaMallocManaged(&totals, 3 * sizeof(int)));
    for (int i = 0; i < n; i++)
        expected += data[i] = i * i % 97;
    cuda_try(cudaMemset(totals, 0, 3 * sizeof(int)));

    sum_by_block<<<blocks, threads, threads * sizeof(int)>>>(data, n, &totals[0]);
    sum_by_tile<32><<<blocks, threads>>>(data, n, &totals[1]);
    sum_by_tile<8><<<blocks, threads>>>(data, n, &totals[2]);
    cuda_try(cudaGetLastError());
    cuda_try(cudaDeviceSynchronize());

    std::cout << "block " << totals[0] << "\ntiles of 32 " << totals[1] << "\ntiles of 8 "
              << totals[2] << '\n';
    bool right = totals[0] == expected && totals[1] == expected && totals[2] == expected;
    cuda_try(cudaFree(data));
    cuda_try(cudaFree(totals));
    return right ? 0 : 1;
}
