/* Moving values between a format and CSR. A format only has to list its entries. */
#ifndef SPARSE_KERNEL_VISIT_CUH
#define SPARSE_KERNEL_VISIT_CUH

#include "sparse/kernel/teams.cuh"
#include "sparse/kernel/values.cuh"

struct stored_entry {
    bool exists;
    int32_t column;
    int64_t slot;
    int64_t position; /* in CSR */
};

using entry_batch = stored_entry[VISIT_BATCH];

template <int N>
KERNEL_FUNCTION void store_batch(const visit_arguments &v, const stored_entry (&batch)[N])
{
    auto from = static_cast<const scalar *>(v.csr.values);
    scalar values[N];
#pragma unroll
    for (int k = 0; k < N; k++)
        values[k] = batch[k].exists ? from[batch[k].position] : SCALAR_ZERO;
#pragma unroll
    for (int k = 0; k < N; k++) {
        if (batch[k].exists && v.a.dictionary == nullptr)
            static_cast<scalar *>(v.a.values)[batch[k].slot] = values[k];
        else if (batch[k].exists)
            static_cast<uint8_t *>(v.a.values)[batch[k].slot] = code_of(v.a.dictionary, values[k]);
    }
}

KERNEL_FUNCTION void give_entry(const visit_arguments &v, stored_entry entry)
{
    int64_t to = entry.position;
    if (v.task == VISIT_EXTRACT)
        v.csr.columns[to] = entry.column;
    else if (entry.column < v.csr.rows && to >= v.csr.offsets[entry.column] &&
             to < v.csr.offsets[entry.column + 1])
        to = entry.column;
    else
        return;
    with_values(v.a, [&](auto values) {
        static_cast<scalar *>(v.csr.values)[to] = values.decode(values.slots[entry.slot]);
    });
}

/* walk(thread, use) calls use(batch) for that thread's share of the entries. Storing is compiled
 * apart, since it needs no columns and so loads none. */
template <class Walk>
KERNEL_FUNCTION void visit(const visit_arguments &v, Walk walk)
{
    each_index(v.control, v.threads, [&](int64_t thread) {
        if (v.task == VISIT_STORE)
            return walk(thread, [&](const auto &batch) { store_batch(v, batch); });
        walk(thread, [&](const auto &batch) {
#pragma unroll
            for (const stored_entry &entry : batch)
                if (entry.exists)
                    give_entry(v, entry);
        });
    });
}

/* For a format that has a cursor: Cursor(view, i) is the i-th row as stored, whose number is its
 * `row`. Until it `is_done`, `next` gives the row's entries in order, with gaps among them, and
 * after that only gaps. */
template <class Cursor>
KERNEL_FUNCTION void visit_rows(const visit_arguments &v)
{
    enum { ROW_BATCH = 8 }; /* with 4, long rows leave an H100's cache half read, which costs 25% */
    visit(v, [&](int64_t thread, auto use) {
        Cursor cursor(v.a, thread);
        for (int64_t position = v.a.offsets[cursor.row]; !cursor.is_done();) {
            stored_entry batch[ROW_BATCH];
#pragma unroll
            for (stored_entry &entry : batch) {
                entry = cursor.next();
                entry.position = position;
                position += entry.exists;
            }
            use(batch);
        }
    });
}

/* VISIT_EXTRACT for such a format. Written by its own thread, each entry would take a sector to
 * itself, at several times the cost. So they go through shared memory, to a team for each row; and
 * a long row goes in runs that fill their sectors. */
template <class Cursor>
KERNEL_FUNCTION void extract_rows(const visit_arguments &v)
{
    enum { TEAM = 8, ROOM = TEAM + 1 }; /* the odd length spreads them over the banks */
    __shared__ scalar values[BLOCK_THREADS][ROOM];
    __shared__ int32_t columns[BLOCK_THREADS][ROOM];
    each_index(v.control, blocks_of(v.threads, WARP) * WARP, [&](int64_t thread) {
        bool has_row = thread < v.threads;
        Cursor cursor(v.a, has_row ? thread : 0);
        int64_t position = v.a.offsets[cursor.row];
        int64_t end = v.a.offsets[cursor.row + 1];
        while (any_lane(has_row && !cursor.is_done())) {
            int count = 0;
            int room = end - position > TEAM ? TEAM - static_cast<int>(position % TEAM) : TEAM;
            with_values(v.a, [&](auto stored) {
                while (count < room && has_row && !cursor.is_done()) {
                    stored_entry entry = cursor.next();
                    if (!entry.exists)
                        continue;
                    columns[threadIdx.x][count] = entry.column;
                    values[threadIdx.x][count++] = stored.decode(stored.slots[entry.slot]);
                }
            });
            __syncwarp();
            unsigned lane = threadIdx.x % TEAM;
            for (int owner = threadIdx.x % WARP / TEAM; owner < WARP; owner += WARP / TEAM) {
                int64_t to = __shfl_sync(ALL_LANES, position, owner) + lane;
                if (static_cast<int>(lane) >= __shfl_sync(ALL_LANES, count, owner))
                    continue;
                unsigned from = threadIdx.x / WARP * WARP + owner;
                v.csr.columns[to] = columns[from][lane];
                static_cast<scalar *>(v.csr.values)[to] = values[from][lane];
            }
            __syncwarp();
            position += count;
        }
    });
}

#endif
