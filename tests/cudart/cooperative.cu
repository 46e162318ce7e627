/* Cooperative launches, against sums that the host makes. Prints what is wrong. */
#include <cooperative_groups.h>
#include <stdio.h>

namespace cg = cooperative_groups;

#define EXPECT(fact) ((fact) ? 0 : printf("line %d: %s\n", __LINE__, #fact))

enum { ROUNDS = 5 };

/* Each round, a thread adds what its mirror image in the grid had. What it has meanwhile lies in
 * each kind of memory that a block must keep to itself. */
__global__ void mirror(unsigned *board, int rounds)
{
    extern __shared__ unsigned dynamic[];
    __shared__ unsigned fixed[128];
    cg::grid_group grid = cg::this_grid();
    unsigned own = grid.thread_rank(), lane = cg::this_thread_block().thread_rank();
    unsigned local[2] = {own, 0};
    for (int round = 0; round < rounds; round++) {
        board[own] = local[round % 2];
        fixed[lane] = local[round % 2];
        dynamic[lane] = own;
        grid.sync();
        unsigned other = board[grid.size() - 1 - own];
        cg::sync(grid);
        local[(round + 1) % 2] = 3 * fixed[lane] + other + dynamic[lane];
    }
    board[own] = local[rounds % 2];
}

static bool is_mirrored(const unsigned *board, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        unsigned j = count - 1 - i, own = i, other = j;
        for (int round = 0; round < ROUNDS; round++) {
            unsigned next = 3 * own + other + i;
            other = 3 * other + own + j;
            own = next;
        }
        if (board[i] != own)
            return false;
    }
    return true;
}

template <class Kernel>
static void try_mirror(Kernel kernel, dim3 grid, dim3 block)
{
    unsigned threads = block.x * block.y, count = grid.x * grid.y * threads, *board;
    int rounds = ROUNDS;
    void *arguments[] = {&board, &rounds};
    cudaMallocManaged(&board, count * sizeof *board);
    EXPECT(cudaLaunchCooperativeKernel(kernel, grid, block, arguments, threads * sizeof *board) ==
           cudaSuccess);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess);
    EXPECT(is_mirrored(board, count));
    cudaFree(board);
}

/* It has barriers and shuffles of its own on both sides of the grid's. */
__global__ void total(int *partial, int *sums)
{
    __shared__ int of_warps[2];
    int sum = blockIdx.x * blockDim.x + threadIdx.x;
    for (int flip = 16; flip > 0; flip /= 2)
        sum += __shfl_xor_sync(~0U, sum, flip);
    if (threadIdx.x % 32 == 0)
        of_warps[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x == 0)
        partial[blockIdx.x] = of_warps[0] + of_warps[1];
    cg::this_grid().sync();
    sum = partial[threadIdx.x % 32];
    for (int flip = 16; flip > 0; flip /= 2)
        sum += __shfl_xor_sync(~0U, sum, flip);
    __syncthreads();
    if (threadIdx.x == 63)
        sums[blockIdx.x] = sum;
}

static void try_total_in_a_graph()
{
    int *partial, *sums;
    void *arguments[] = {&partial, &sums};
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    cudaStreamCreate(&stream);
    cudaMalloc(&partial, 32 * sizeof(int));
    cudaMallocManaged(&sums, 32 * sizeof(int));
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    EXPECT(cudaLaunchCooperativeKernel((void *)total, 32, 64, arguments, 0, stream) == cudaSuccess);
    cudaStreamEndCapture(stream, &graph);
    cudaGraphInstantiate(&runnable, graph, 0);
    cudaGraphLaunch(runnable, stream);
    EXPECT(cudaStreamSynchronize(stream) == cudaSuccess);
    for (int block = 0; block < 32; block++)
        EXPECT(sums[block] == 2047 * 2048 / 2);
    cudaGraphExecDestroy(runnable);
    cudaGraphDestroy(graph);
    cudaStreamDestroy(stream);
    cudaFree(partial);
    cudaFree(sums);
}

__managed__ bool was_valid;

__global__ void ask()
{
    was_valid = cg::this_grid().is_valid();
}

/* This comes first: after one cooperative launch, an H100 calls every later grid valid. */
static void try_validity()
{
    ask<<<1, 1>>>();
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && !was_valid);
    EXPECT(cudaLaunchCooperativeKernel(ask, 1, 1, nullptr) == cudaSuccess);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && was_valid);
}

static void try_limits()
{
    EXPECT(cudaLaunchCooperativeKernel(ask, 100000, 1024, nullptr) ==
           cudaErrorCooperativeLaunchTooLarge);
    EXPECT(cudaGetLastError() == cudaErrorCooperativeLaunchTooLarge);
}

int main()
{
    int is_supported = 0;
    cudaDeviceGetAttribute(&is_supported, cudaDevAttrCooperativeLaunch, 0);
    EXPECT(is_supported == 1);
    try_validity();
    void *untyped = (void *)mirror;
    try_mirror(mirror, 1, 1);
    try_mirror(mirror, 7, 33);
    try_mirror(untyped, dim3(5, 8), dim3(16, 8));
    try_total_in_a_graph();
    try_limits();
    return 0;
}
