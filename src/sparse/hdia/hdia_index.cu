/* Finding a slice's diagonals on the GPU: a warp merges its sorted rows on their offsets. */
#include "sparse/hdia/hdia.h"
#include "sparse/kernel/teams.cuh"
#include "sparse/kernel/values.cuh"

/* One row in the merge. A warp's rows overflow the cache, so it loads several columns at a time. */
struct merged_row {
    enum { QUEUED = 4 };
    const int32_t *next;
    int left;
    int32_t row;
    int32_t queue[QUEUED]; /* the offsets of the next entries */

    __device__ void begin(const device_csr &csr, int64_t index)
    {
        int64_t first = csr.offsets[lesser(index, csr.rows)];
        next = csr.columns + first;
        left = static_cast<int>(csr.offsets[lesser(index + 1, csr.rows)] - first);
        row = static_cast<int32_t>(index);
        refill();
    }

    __device__ void refill()
    {
#pragma unroll
        for (int32_t &offset : queue)
            offset = left-- > 0 ? *next++ - row : HDIA_NO_OFFSET;
    }

    __device__ void advance()
    {
#pragma unroll
        for (int i = 0; i < QUEUED; i++)
            queue[i] = i + 1 < QUEUED ? queue[i + 1] : HDIA_NO_OFFSET;
        if (queue[0] == HDIA_NO_OFFSET && left > 0)
            refill();
    }
};

/* Calls use(k, offset, mask) for each diagonal, up to most_steps + 1 of them, and counts them. */
template <class Use>
KERNEL_FUNCTION int64_t each_diagonal(const hdia_arguments &h, int64_t slice, Use use)
{
    merged_row rows[HDIA_WORDS];
#pragma unroll
    for (int64_t word = 0; word < HDIA_WORDS; word++)
        rows[word].begin(h.from, slice * HDIA_ROWS + word * WARP + threadIdx.x % WARP);
    for (int64_t count = 0;; count++) {
        int32_t least = HDIA_NO_OFFSET;
#pragma unroll
        for (const merged_row &row : rows)
            least = min(least, row.queue[0]);
        least = warp_least(least);
        if (least == HDIA_NO_OFFSET || count > h.most_steps)
            return count;
        hdia_mask mask;
#pragma unroll
        for (int word = 0; word < HDIA_WORDS; word++) {
            mask.words[word] = __ballot_sync(ALL_LANES, rows[word].queue[0] == least);
            if (rows[word].queue[0] == least)
                rows[word].advance();
        }
        use(count, least, mask);
    }
}

KERNEL hdia_find(hdia_arguments h)
{
    each_index(h.control, blocks_of(h.a.rows, HDIA_ROWS) * WARP, [&](int64_t thread) {
        bool leads = thread % WARP == 0;
        int64_t &start = part<int64_t>(h.a, HDIA_STARTS)[thread / WARP];
        if (h.a.parts[HDIA_MASKS] != nullptr) {
            each_diagonal(h, thread / WARP, [&](int64_t k, int32_t offset, const hdia_mask &mask) {
                if (leads) {
                    part<int32_t>(h.a, HDIA_OFFSETS)[start + k] = offset;
                    part<hdia_mask>(h.a, HDIA_MASKS)[start + k] = mask;
                }
            });
            return;
        }
        auto most = static_cast<unsigned long long>(h.most_bands);
        if (__any_sync(ALL_LANES, leads && atomicAdd(h.tally, 0) > most))
            return;
        int64_t count = each_diagonal(h, thread / WARP, [](int64_t, int32_t, const hdia_mask &) {});
        if (leads) {
            start = count;
            atomicAdd(h.tally, count > h.most_steps ? most + 1 : count);
        }
    });
}
