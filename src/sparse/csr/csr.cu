/* CSR on the GPU: a block streams a tile's products into shared memory, whatever rows they are in,
 * and then as many lanes as can be spared add up each row. */
#include "sparse/csr/csr.h"
#include "sparse/kernel/product.cuh"

/* Calls use(i, a_i x) for this thread's share of up to CSR_TILE_ENTRIES entries from `first` on.
 * Those from `count` on are 0. */
template <class Use>
KERNEL_FUNCTION void each_term(const product_arguments &p, int64_t first, int64_t count, Use use)
{
    const int32_t *all_columns = part<int32_t>(p.a, PART_INDICES) + first + threadIdx.x;
    const scalar *all_values = part<scalar>(p.a, PART_VALUES) + first + threadIdx.x;
    auto x = static_cast<const scalar *>(p.x);
    int left = static_cast<int>(count - threadIdx.x);
    int32_t columns[CSR_BATCH];
    scalar terms[CSR_BATCH];
#pragma unroll
    for (int k = 0, i = 0; k < CSR_BATCH; k++, i += BLOCK_THREADS) {
        columns[k] = i < left ? load_once(all_columns + i) : 0;
        terms[k] = i < left ? load_once(all_values + i) : SCALAR_ZERO;
    }
#pragma unroll
    for (int k = 0, i = 0; k < CSR_BATCH; k++, i += BLOCK_THREADS)
        terms[k] = terms[k] * (i < left ? x[columns[k]] : SCALAR_ZERO);
#pragma unroll
    for (int k = 0; k < CSR_BATCH; k++)
        use(threadIdx.x + k * BLOCK_THREADS, terms[k]);
}

/* The most lanes a row, as a power of two up to a warp, that leaves a team for each row. */
KERNEL_FUNCTION int team_shift(int rows)
{
    int shift = 0;
    while (1 << shift < WARP && rows << (shift + 1) <= BLOCK_THREADS)
        shift++;
    return shift;
}

KERNEL_FUNCTION void multiply_tile(const product_arguments &p, csr_tile tile, csr_tile next,
                                   row_writer &writer)
{
    __shared__ scalar terms[CSR_TILE_ENTRIES];
    int shift = team_shift(static_cast<int>(next.first_row - tile.first_row));
    int team = 1 << shift;
    int member = static_cast<int>(threadIdx.x) & (team - 1);
    int64_t row = tile.first_row + (threadIdx.x >> shift);
    bool has_row = row < next.first_row;
    const int64_t *offsets = part<int64_t>(p.a, PART_STARTS);
    int begin = has_row ? static_cast<int>(offsets[row] - tile.first_entry) : 0;
    int end = has_row ? static_cast<int>(offsets[row + 1] - tile.first_entry) : 0;

    int64_t count = next.first_entry - tile.first_entry;
    if (count <= CSR_TILE_ENTRIES) {
        each_term(p, tile.first_entry, count, [&](unsigned i, scalar term) { terms[i] = term; });
    } else {
        scalar own = SCALAR_ZERO;
        for (int64_t done = 0; done < count; done += CSR_TILE_ENTRIES)
            each_term(p, tile.first_entry + done, count - done,
                      [&](unsigned, scalar term) { own += term; });
        terms[threadIdx.x] = own;
        end = has_row ? BLOCK_THREADS : 0;
    }
    __syncthreads();

    scalar sum = SCALAR_ZERO;
    for (int i = begin + member; i < end; i += team)
        sum += terms[i];
    sum = lanes_sum(sum, team);
    if (has_row && member == 0)
        writer.write(static_cast<unsigned>(row), sum);
    __syncthreads();
}

KERNEL csr_product(product_arguments p)
{
    const csr_tile *tiles = part<csr_tile>(p.a, PART_TILES);
    product(p, [&](unsigned piece, row_writer &writer) {
        multiply_tile(p, tiles[piece], tiles[piece + 1], writer);
    });
}

KERNEL csr_diagonal(diagonal_arguments d)
{
    const int64_t *offsets = part<int64_t>(d.a, PART_STARTS);
    const int32_t *columns = part<int32_t>(d.a, PART_INDICES);
    diagonal_by_rows(d, [&](int64_t row) {
        for (int64_t k = offsets[row]; k < offsets[row + 1] && columns[k] <= row; k++)
            if (columns[k] == row)
                return part<scalar>(d.a, PART_VALUES)[k];
        return SCALAR_ZERO;
    });
}
