/* Kernels with one fault each, for test_check.py. It finds their lines by the comments. Each runs
 * as 2 blocks of 64 threads. `data` is an array of 128 zeros, and `raw` is as long and unwritten.
 */
#define RANK (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void correct(int *data, int *raw)
{
    __shared__ int tile[64];
    raw[RANK] = 1;
    tile[threadIdx.x] = raw[RANK];
    __syncthreads();
    data[RANK] = tile[63 - threadIdx.x];
}

__global__ void write_past_end(int *data, int *)
{
    data[RANK + 1] = 1; /* write_past_end */
}

__device__ int left_neighbour(const int *own)
{
    return own[-1]; /* read_before_start */
}

__global__ void read_before_start(const int *data, int *raw)
{
    raw[RANK] = left_neighbour(&data[RANK]); /* its caller */
}

__global__ void shared_past_end(int *data, int *)
{
    __shared__ int tile[63];
    tile[threadIdx.x] = data[RANK]; /* shared_past_end */
}

__global__ void local_past_end(const int *data, int *raw)
{
    int own[4] = {1, 2, 3, 4};
    raw[RANK] = own[RANK == 70 ? 4 + *data : 0]; /* local_past_end */
}

__global__ void misaligned(int *data, int *raw)
{
    if (RANK == 5)
        *raw = reinterpret_cast<int2 *>(data + 1)->x; /* misaligned */
}

__global__ void shared_race(int *data, int *)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = 0;
    __syncthreads();
    tile[threadIdx.x] = int(RANK);       /* shared_race */
    data[RANK] = tile[63 - threadIdx.x]; /* its reader */
}

__global__ void global_race(int *data, int *)
{
    if (threadIdx.x == 3)
        data[7] = int(blockIdx.x) + 1; /* global_race */
}

__global__ void unwritten_global(int *data, int *raw)
{
    if (RANK != 100)
        raw[RANK] = 1;
    data[RANK] = raw[RANK]; /* unwritten_global */
}

__global__ void unwritten_shared(int *data, int *)
{
    __shared__ int tile[64];
    if (RANK < 127)
        tile[threadIdx.x] = 1;
    data[RANK] = tile[threadIdx.x]; /* unwritten_shared */
}

__global__ void partial_barrier(int *data, int *)
{
    if (RANK < 96)
        __syncthreads(); /* partial_barrier */
    data[RANK] = 1;
}
