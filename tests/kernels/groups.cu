/* Cooperative groups. Each kernel runs as a grid of 3 by 2 blocks, of 16 by 4 threads. */
#include "facts.h"

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

#define RANK (threadIdx.x + 16 * threadIdx.y)

__global__ void numbering(int *tally)
{
    cg::thread_block block = cg::this_thread_block();
    cg::grid_group grid = cg::this_grid();
    unsigned block_rank = blockIdx.x + 3 * blockIdx.y;
    EXPECT(block.thread_rank() == RANK && block.size() == 64 && block.num_threads() == 64);
    EXPECT(block.group_index().y == blockIdx.y && block.thread_index().y == threadIdx.y &&
           block.dim_threads().x == 16);
    EXPECT(grid.thread_rank() == 64 * block_rank + RANK && grid.size() == 384);
    EXPECT(grid.block_rank() == block_rank && grid.num_blocks() == 6 && grid.dim_blocks().y == 2);
}

/* Of the ranks in the block, by a tree in shared memory. */
__device__ unsigned sum_ranks(const cg::thread_group &group)
{
    __shared__ unsigned board[64];
    unsigned rank = group.thread_rank();
    unsigned *own = &board[RANK];
    *own = RANK;
    group.sync();
    for (unsigned step = group.size() / 2; step > 0; step /= 2) {
        if (rank < step)
            *own += own[step];
        cg::sync(group);
    }
    unsigned sum = *(own - rank);
    cg::this_thread_block().sync();
    return sum;
}

__global__ void any_group(int *tally)
{
    cg::thread_block block = cg::this_thread_block();
    EXPECT(sum_ranks(block) == 2016);
    EXPECT(sum_ranks(cg::tiled_partition<32>(block)) == RANK / 32 * 1024 + 496);
    cg::thread_group eight = cg::tiled_partition(block, 8);
    EXPECT(sum_ranks(eight) == RANK / 8 * 64 + 28);
    EXPECT(sum_ranks(cg::tiled_partition(eight, 2)) == RANK / 2 * 4 + 1);
}

struct wide {
    double real;
    long long whole;
    int last;
};

__global__ void tiles(int *tally)
{
    auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    auto tile = cg::tiled_partition<8>(warp);
    unsigned own = RANK % 8;
    unsigned first = RANK - own;
    EXPECT(tile.thread_rank() == own && tile.size() == 8 && cg::this_thread().size() == 1);
    EXPECT(warp.meta_group_rank() == RANK / 32 && warp.meta_group_size() == 2);
    EXPECT(tile.meta_group_rank() == RANK % 32 / 8 && tile.meta_group_size() == 4);
    EXPECT(tile.shfl(RANK, 3) == first + 3 && tile.shfl_xor(RANK, 5) == (RANK ^ 5));
    EXPECT(tile.shfl_up(RANK, 2) == (own >= 2 ? RANK - 2 : RANK));
    EXPECT(tile.shfl_down(RANK, 3) == (own < 5 ? RANK + 3 : RANK));
    EXPECT(tile.shfl(wide{0.5, 1, int(RANK)}, 7).last == int(first) + 7);
    EXPECT(tile.ballot(own % 3 == 0) == 0x49 && tile.match_any(own / 2) == 3U << own / 2 * 2);
    EXPECT(bool(tile.any(RANK == 20)) == (first == 16));
    EXPECT(bool(tile.all(RANK < 20)) == (first < 16));
}

__global__ void collectives(int *tally)
{
    cg::thread_block_tile<16> tile = cg::tiled_partition<16>(cg::this_thread_block());
    int own = int(threadIdx.x);
    int row = int(threadIdx.y);
    EXPECT(cg::reduce(tile, own + row, cg::plus<int>()) == 120 + 16 * row);
    EXPECT(cg::reduce(tile, 0.5 - own, cg::less<double>()) == -14.5);
    EXPECT(cg::reduce(tile, own, cg::greater<int>()) == 15);
    EXPECT(cg::reduce(tile, 1 << own, [](int a, int b) { return a | b; }) == 0xffff);
    EXPECT(cg::inclusive_scan(tile, own) == own * (own + 1) / 2);
    EXPECT(cg::exclusive_scan(tile, 2) == 2 * own);
    EXPECT(cg::inclusive_scan(tile, own % 5, cg::greater<int>()) == min(own, 4));
}

/* Lanes 1, 4, ... 31 of each warp take the branch. */
__global__ void coalesced(int *tally)
{
    unsigned lane = RANK % 32;
    if (lane % 3 == 1) {
        cg::coalesced_group active = cg::coalesced_threads();
        unsigned own = lane / 3;
        EXPECT(active.size() == 11 && active.thread_rank() == own);
        EXPECT(active.shfl(lane, 2) == 7 && active.ballot(lane < 8) == 7);
        EXPECT(active.shfl_up(lane, 1) == (own > 0 ? lane - 3 : lane));
        EXPECT(cg::reduce(active, lane, cg::plus<unsigned>()) == 176);
        EXPECT(cg::exclusive_scan(active, 1U) == own);
    }
}

__global__ void partitions(int *tally)
{
    auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    unsigned lane = RANK % 32;
    cg::coalesced_group side = cg::binary_partition(warp, lane < 5);
    EXPECT(side.size() == (lane < 5 ? 5 : 27) && side.shfl(lane, 0) == (lane < 5 ? 0 : 5));
    cg::coalesced_group alike = cg::labeled_partition(warp, int(lane % 4));
    EXPECT(alike.thread_rank() == lane / 4 && alike.meta_group_size() == 4);
    EXPECT(cg::reduce(alike, lane, cg::plus<unsigned>()) == 112 + 8 * (lane % 4));
}

__device__ int squares[6][100];

__global__ void copies(int *tally)
{
    __shared__ int staged[100];
    cg::thread_block block = cg::this_thread_block();
    int *own = squares[cg::this_grid().block_rank()];
    for (unsigned i = RANK; i < 100; i += 64)
        own[i] = int(i * i);
    block.sync();
    cg::memcpy_async(block, staged, own, sizeof staged);
    cg::wait(block);
    EXPECT(staged[99 - RANK] == int((99 - RANK) * (99 - RANK)) && staged[RANK] == int(RANK * RANK));
}
