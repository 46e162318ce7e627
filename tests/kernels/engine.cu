/* Kernels that lean on each thing that the engine imitates. The GPU runs the same tests. */
#define KERNEL extern "C" __global__ void

__device__ unsigned thread_rank()
{
    return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

__device__ unsigned block_rank()
{
    return blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
}

/* Parameters of mixed sizes, and every thread's own place in the launch. */
KERNEL number_threads(int *out, char tag, double scale)
{
    unsigned rank = block_rank() * blockDim.x * blockDim.y * blockDim.z + thread_rank();
    out[rank] = tag + static_cast<int>(scale * rank);
}

/* An inclusive scan of the ranks, by doubling in shared memory. */
KERNEL scan(int *out)
{
    __shared__ int sums[1024];
    unsigned i = threadIdx.x;
    sums[i] = static_cast<int>(i + blockIdx.x);
    for (unsigned distance = 1; distance < blockDim.x; distance *= 2) {
        __syncthreads();
        int earlier = i >= distance ? sums[i - distance] : 0;
        __syncthreads();
        sums[i] += earlier;
    }
    out[blockIdx.x * blockDim.x + i] = sums[i];
}

KERNEL shuffle(int *out)
{
    int own = static_cast<int>(threadIdx.x);
    out += 8 * static_cast<long>(own);
    out[0] = __shfl_sync(~0U, own, 13, 8);
    out[1] = __shfl_up_sync(~0U, own, 3, 16);
    out[2] = static_cast<int>(__shfl_down_sync(~0U, own + 0.5, 5));
    out[3] = __shfl_xor_sync(~0U, own, 9, 8);
    out[4] = static_cast<int>(__ballot_sync(~0U, own % 32 < 5));
    out[5] = 2 * __any_sync(~0U, own == 40) + __all_sync(~0U, own < 40);
    if (own % 2 == 0)
        out[6] = __shfl_sync(0x55555555U, own, 4);
    else
        out[6] = __shfl_sync(0xaaaaaaaaU, own, 7);
    __syncwarp();
    out[7] = __syncthreads_count(own % 3 == 0) + 100 * __syncthreads_and(own < 64) +
             1000 * __syncthreads_or(own > 64);
}

/* Those who stay must not wait for those who left. */
KERNEL leave_early(int *out)
{
    __shared__ int message;
    if (threadIdx.x >= 40)
        return;
    if (threadIdx.x == 39)
        message = 1000;
    int stayed = static_cast<int>(__ballot_sync(~0U, 1) & 0x1ff);
    __syncthreads();
    out[threadIdx.x] = message + stayed;
}

KERNEL count_atomically(int *out)
{
    __shared__ int in_block;
    if (threadIdx.x == 0)
        in_block = 0;
    __syncthreads();
    int rank = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
    atomicAdd(&in_block, 1);
    atomicMax(&out[1], rank);
    atomicMin(&out[2], -rank);
    atomicOr(&out[3], 1 << rank % 20);
    atomicXor(&out[4], rank);
    atomicSub(&out[5], atomicCAS(&out[6], 0, 7) == 0);
    atomicInc(reinterpret_cast<unsigned *>(&out[7]), 999);
    __syncthreads();
    if (threadIdx.x == 0)
        atomicAdd(&out[0], in_block);
}

KERNEL note_block_order(int *out)
{
    out[1 + atomicAdd(&out[0], 1)] = static_cast<int>(blockIdx.x);
}

KERNEL deadlock(int *out)
{
    if (threadIdx.x == 0)
        __syncthreads();
    else
        __syncwarp();
    out[0] = 1;
}
