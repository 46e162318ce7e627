/* CSR on the GPU: a block streams a tile's products into shared memory, whatever rows they are in,
 * and then as many lanes as can be spared add up each row. */
#include "sparse/csr/csr.h"
#include "sparse/kernel/many.cuh"

/* A tile's rows count from 0. After the `finished` ones comes, if `carries`, one that goes on. */
struct tile_rows {
    const matrix_view &a;
    csr_tile tile;
    int entries;
    int finished;
    bool carries;

    __device__ tile_rows(const matrix_view &view, unsigned piece) : a(view)
    {
        tile = part<const csr_tile>(a, CSR_TILES)[piece];
        csr_tile next = part<const csr_tile>(a, CSR_TILES)[piece + 1];
        entries = static_cast<int>(next.first_entry - tile.first_entry);
        finished = static_cast<int>(next.first_row - tile.first_row);
        carries = a.parts[CSR_CARRIES] != nullptr;
    }

    __device__ int count() const
    {
        return finished + carries;
    }

    /* Where a row begins among the tile's entries. */
    __device__ int start(int row) const
    {
        if (row > finished)
            return entries;
        return static_cast<int>(greater(0, a.offsets[tile.first_row + row] - tile.first_entry));
    }
};

KERNEL_FUNCTION scalar &carry_of(const matrix_view &a, int64_t tile, int vector)
{
    return part<scalar>(a, CSR_CARRIES)[tile * MOST_VECTORS + vector];
}

KERNEL_FUNCTION int64_t row_number(const matrix_view &a, int64_t row)
{
    return a.parts[TAIL_ROWS] != nullptr ? part<const int32_t>(a, TAIL_ROWS)[row] : row;
}

/* Calls use(i, column, value) for this thread's share of a tile's entries. Those past the last have
 * the value 0 and the column -1. */
template <class Use>
KERNEL_FUNCTION void each_entry(const tile_rows &rows, Use use)
{
    int64_t first = rows.tile.first_entry + threadIdx.x;
    const int32_t *all_columns = part<int32_t>(rows.a, CSR_COLUMNS) + first;
    const scalar *all_values = static_cast<const scalar *>(rows.a.values) + first;
    int left = rows.entries - static_cast<int>(threadIdx.x);
    int32_t columns[CSR_BATCH];
    scalar values[CSR_BATCH];
#pragma unroll
    for (int k = 0, i = 0; k < CSR_BATCH; k++, i += BLOCK_THREADS) {
        columns[k] = i < left ? load_once(all_columns + i) : -1;
        values[k] = i < left ? load_once(all_values + i) : SCALAR_ZERO;
    }
#pragma unroll
    for (int k = 0; k < CSR_BATCH; k++)
        use(threadIdx.x + k * BLOCK_THREADS, columns[k], values[k]);
}

/* The most lanes a row, as a power of two up to a warp, that leaves a team for each row. */
KERNEL_FUNCTION int team_shift(int rows)
{
    int shift = 0;
    while (1 << shift < WARP && rows << (shift + 1) <= BLOCK_THREADS)
        shift++;
    return shift;
}

KERNEL_FUNCTION void multiply_tile(const product_arguments &p, unsigned piece, row_writer &writer)
{
    __shared__ scalar terms[CSR_TILE_ENTRIES];
    tile_rows rows(p.a, piece);
    int shift = team_shift(rows.count());
    int row = static_cast<int>(threadIdx.x >> shift);
    int begin = rows.start(row);
    int end = rows.start(row + 1);
    each_entry(rows, [&](unsigned i, int32_t column, scalar value) {
        terms[i] = value * (column >= 0 ? static_cast<const scalar *>(p.x)[column] : SCALAR_ZERO);
    });
    __syncthreads();

    for (int done = 0; done < rows.count(); done += BLOCK_THREADS, row += BLOCK_THREADS) {
        if (done > 0) {
            begin = rows.start(row);
            end = rows.start(row + 1);
        }
        scalar sum = team_sum(begin, end, 1 << shift, [&](int i) { return terms[i]; });
        if (row >= rows.count() || threadIdx.x % (1U << shift) != 0)
            continue;
        if (row == rows.finished)
            carry_of(p.a, piece, 0) = sum;
        else if (p.a.parts[TAIL_ROWS] != nullptr)
            writer.add(row_number(p.a, rows.tile.first_row + row), sum);
        else
            writer.write(rows.tile.first_row + row, sum);
    }
    __syncthreads();
}

KERNEL csr_product(product_arguments p)
{
    product(p, [&](unsigned piece, row_writer &writer) { multiply_tile(p, piece, writer); });
}

/* The tile that finishes a cut row has written its own part of y. This adds the carries. */
KERNEL csr_join(product_arguments p)
{
    product(p, [&](unsigned piece, row_writer &writer) {
        const csr_tile *tiles = part<csr_tile>(p.a, CSR_TILES);
        int tile = static_cast<int>(piece * BLOCK_THREADS + threadIdx.x);
        int first = tile;
        int64_t row = 0;
        if (tile < csr_tile_count(p.a.rows, p.a.offsets[p.a.rows])) {
            row = tiles[tile].first_row;
            if (tiles[tile + 1].first_row > row && tiles[tile].first_entry > p.a.offsets[row])
                first = static_cast<int>((csr_work_before(row, p.a.offsets[row]) + CSR_SLACK) /
                                         CSR_TILE_WORK);
        }
        for (int v = 0; v < p.vectors; v++) {
            scalar sum = team_sum(first, tile, 1, [&](int i) { return carry_of(p.a, i, v); });
            if (first < tile)
                writer.add(row_number(p.a, row), sum, v);
        }
    });
}

/* With several vectors, the products do not fit in shared memory, so the entries go there. A team
 * of PAIR_LANES sums each run that lies within a row; then a team a row sums its runs, and the
 * entries around them. */
enum { TEAMS = BLOCK_THREADS / PAIR_LANES, RUN_ENTRIES = CSR_TILE_ENTRIES / TEAMS };

struct staged_tile {
    scalar values[CSR_TILE_ENTRIES];
    pack<2> runs[TEAMS][PAIR_LANES];
    int32_t columns[CSR_TILE_ENTRIES];

    __device__ void add_entries(pack<2> &sums, int begin, int end, pair_share share) const
    {
#pragma unroll 8
        for (int i = begin; i < end; i++)
            sums.add(values[i], share.load(columns[i]));
    }

    __device__ pack<2> row_sums(int begin, int end, pair_share share) const
    {
        int first_run = (begin + RUN_ENTRIES - 1) / RUN_ENTRIES;
        int end_run = end / RUN_ENTRIES;
        pack<2> sums = {};
        add_entries(sums, begin, first_run < end_run ? first_run * RUN_ENTRIES : end, share);
        for (int run = first_run; run < end_run; run++)
            sums.add(runs[run][share.first / 2]);
        add_entries(sums, first_run < end_run ? end_run * RUN_ENTRIES : end, end, share);
        return sums;
    }
};

KERNEL_FUNCTION bool is_within_a_row(const tile_rows &rows, int begin, int end)
{
    int64_t first = rows.tile.first_row;
    int64_t row = last_at_most(rows.a.offsets, first, first + rows.finished + 1,
                               rows.tile.first_entry + begin);
    return end <= rows.start(static_cast<int>(row - first) + 1);
}

KERNEL csr_many(product_arguments p)
{
    __shared__ staged_tile staged;
    await_predecessor();
    tile_rows rows(p.a, blockIdx.x);
    int team = static_cast<int>(threadIdx.x / PAIR_LANES);
    pair_share share(p);
    each_entry(rows, [&](unsigned i, int32_t column, scalar value) {
        staged.columns[i] = column;
        staged.values[i] = value;
    });
    bool has_run = is_within_a_row(rows, team * RUN_ENTRIES, (team + 1) * RUN_ENTRIES);
    __syncthreads();

    if (has_run && share.first < p.vectors) {
        pack<2> sums = {};
        staged.add_entries(sums, team * RUN_ENTRIES, (team + 1) * RUN_ENTRIES, share);
        staged.runs[team][share.first / 2] = sums;
    }
    __syncthreads();

    bool is_tail = p.a.parts[TAIL_ROWS] != nullptr;
    for (int row = team; row < rows.count() && share.first < p.vectors; row += TEAMS) {
        pack<2> sums = staged.row_sums(rows.start(row), rows.start(row + 1), share);
        if (row < rows.finished)
            share.write(row_number(p.a, rows.tile.first_row + row), sums, is_tail);
        for (int v = 0; v < 2 && row == rows.finished; v++)
            carry_of(p.a, blockIdx.x, share.first + v) = sums.of[v];
    }
}

KERNEL csr_visit(visit_arguments v)
{
    visit(v, [&](int64_t thread, auto use) {
        entry_batch batch = {};
        int64_t slot = spread_index(thread);
#pragma unroll
        for (int k = 0; k < VISIT_BATCH; k++, slot += BLOCK_THREADS)
            if (slot < v.a.offsets[v.a.rows])
                batch[k] = {true, part<int32_t>(v.a, CSR_COLUMNS)[slot], slot,
                            csr_position(&v.a, slot)};
        use(batch);
    });
}
