/* Panels on the GPU. One block fills a multiprocessor, so it hides its own latency: while it adds
 * one step's products, the next step's values and x and the columns of the one after are on their
 * way. */
#include "sparse/kernel/product.cuh"
#include "sparse/kernel/visit.cuh"
#include "sparse/panel/panel.cuh"

constexpr unsigned COLUMN_MASK = (1U << COLUMN_BITS) - 1;
constexpr int CELL_MASK = (1 << CELL_BITS) - 1;

/* A thread's products of one step. The round of one that does not exist is -1. */
struct step_terms {
    scalar terms[PANEL_BATCH];
    scalar *cells[PANEL_BATCH];
    int rounds[PANEL_BATCH];

    __device__ void add_up() const
    {
        int last = 0;
#pragma unroll
        for (int round : rounds)
            last = max(last, round);
        int round = 0;
        do {
            scalar sums[PANEL_BATCH];
#pragma unroll
            for (int k = 0; k < PANEL_BATCH; k++)
                sums[k] = (rounds[k] == round ? *cells[k] : SCALAR_ZERO) + terms[k];
#pragma unroll
            for (int k = 0; k < PANEL_BATCH; k++)
                if (rounds[k] == round)
                    *cells[k] = sums[k];
        } while (__syncthreads_or(last > round++));
    }
};

/* Loads past the end take the last entry again: behind a condition, a load would be waited for
 * before the rounds rather than after. */
template <class Values>
KERNEL_FUNCTION void sweep(const product_arguments &p, int64_t first, unsigned count, Values values,
                           scalar *cells)
{
    const uint32_t *all_words = part<uint32_t>(p.a, PANEL_WORDS) + first;
    const uint16_t *all_tags = part<uint16_t>(p.a, PANEL_TAGS) + first;
    const auto *all_values = values.slots + first;
    unsigned own[PANEL_BATCH];
    uint32_t words[PANEL_BATCH];
    step_terms ready = {};
#pragma unroll
    for (int k = 0; k < PANEL_BATCH; k++) {
        own[k] = min(threadIdx.x + k * PANEL_THREADS, count - 1);
        words[k] = load_once(all_words + own[k]);
        ready.cells[k] = cells;
        ready.rounds[k] = -1;
    }
#pragma unroll 1
    for (unsigned begin = 0; begin < count; begin += PANEL_STEP) {
        typename Values::stored stored[PANEL_BATCH];
        scalar x[PANEL_BATCH];
        unsigned tags[PANEL_BATCH];
        uint32_t upper[PANEL_BATCH];
#pragma unroll
        for (int k = 0; k < PANEL_BATCH; k++) {
            x[k] = static_cast<const scalar *>(p.x)[words[k] & COLUMN_MASK];
            stored[k] = load_once(all_values + own[k]);
            tags[k] = load_once(all_tags + own[k]);
            upper[k] = words[k] >> COLUMN_BITS;
            own[k] = min(own[k] + PANEL_STEP, count - 1);
            words[k] = load_once(all_words + own[k]);
        }
        ready.add_up();
#pragma unroll
        for (int k = 0; k < PANEL_BATCH; k++) {
            bool exists = begin + threadIdx.x + k * PANEL_THREADS < count;
            ready.terms[k] = values.decode(stored[k]) * x[k];
            ready.cells[k] = cells + (tags[k] & CELL_MASK);
            ready.rounds[k] =
                exists ? static_cast<int>((upper[k] << 16 | tags[k]) >> CELL_BITS) : -1;
        }
    }
    ready.add_up();
}

KERNEL_FUNCTION void write_rows(const matrix_view &a, const panel_head *head, const scalar *cells,
                                row_writer &writer)
{
    const uint16_t *firsts = part<uint16_t>(a, PANEL_FIRST_CELLS) + head[0].row;
    int rows = static_cast<int>(head[1].row - head[0].row);
    int count = static_cast<int>(head[1].cell - head[0].cell);
    for (int done = 0; done < rows; done += PANEL_THREADS) {
        int row = done + static_cast<int>(threadIdx.x);
        int begin = row < rows ? firsts[row] : count;
        int end = row + 1 < rows ? firsts[row + 1] : count;
        scalar sum = team_sum(begin, end, 1, [&](int cell) { return cells[cell]; });
        if (row < rows)
            writer.write(head[0].row + row, sum);
    }
}

extern "C" __global__ void __launch_bounds__(PANEL_THREADS, 1) panel_product(product_arguments p)
{
    extern __shared__ scalar cells[];
    product<PANEL_THREADS>(p, [&](unsigned piece, row_writer &writer) {
        const panel_head *head = part<panel_head>(p.a, PANEL_HEADS) + piece;
        int count = static_cast<int>(head[1].cell - head[0].cell);
        for (int cell = static_cast<int>(threadIdx.x); cell < count; cell += PANEL_THREADS)
            cells[cell] = SCALAR_ZERO;
        auto entries = static_cast<unsigned>(head[1].slot - head[0].slot);
        if (entries > 0)
            with_values(p.a, [&](auto values) { sweep(p, head[0].slot, entries, values, cells); });
        write_rows(p.a, head, cells, writer);
        __syncthreads();
    });
}

KERNEL panel_visit(visit_arguments v)
{
    const panel_head *heads = part<panel_head>(v.a, PANEL_HEADS);
    visit(v, [&](int64_t thread, auto use) {
        int64_t slot = spread_index(thread);
        int64_t panel = panel_holding(heads, 0, v.a.panels, &panel_head::slot, slot);
        entry_batch batch = {};
#pragma unroll
        for (int k = 0; k < VISIT_BATCH; k++, slot += BLOCK_THREADS) {
            if (slot >= heads[v.a.panels].slot)
                break;
            while (slot >= heads[panel + 1].slot)
                panel++;
            auto column = part<uint32_t>(v.a, PANEL_WORDS)[slot] & COLUMN_MASK;
            batch[k] = {true, static_cast<int32_t>(column), slot,
                        heads[panel].position + part<uint32_t>(v.a, PANEL_POSITIONS)[slot]};
        }
        use(batch);
    });
}
