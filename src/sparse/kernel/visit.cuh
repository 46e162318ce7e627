/* Moving values between a format and CSR. A format only has to list its entries. */
#ifndef SPARSE_KERNEL_VISIT_CUH
#define SPARSE_KERNEL_VISIT_CUH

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

#endif
