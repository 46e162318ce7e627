/* From terms' keys to a pattern, and to the map of terms to entries. */
#include "sparse/assembly/arguments.h"
#include "sparse/kernel/grid.cuh"

KERNEL assembly_count_disorder(merge_arguments a)
{
    int descents = 0;
    auto load = [&](int64_t k) { return a.keys.of[k] > a.keys.of[k + 1]; };
    each_element(a.control, a.keys.count - 1, load,
                 [&](int64_t, bool descends) { descents += descends; });
    double counts[] = {static_cast<double>(descents)};
    grid_reduce(a.control, counts);
}

KERNEL assembly_number_terms(merge_arguments a)
{
    each_index(a.control, a.keys.count, [&](int64_t k) { integer_store(a.map.order, k, k); });
}

/* The keys are sorted from here on. */
KERNEL_FUNCTION bool begins_entry(key_list keys, int64_t k)
{
    return keys.of[k] < key_of(keys, keys.rows, 0) && (k == 0 || keys.of[k] != keys.of[k - 1]);
}

KERNEL assembly_mark_entries(merge_arguments a)
{
    each_index(a.control, a.keys.count, [&](int64_t k) { a.ranks[k] = begins_entry(a.keys, k); });
}

KERNEL assembly_store_entries(merge_arguments a)
{
    each_index(a.control, a.keys.count, [&](int64_t k) {
        if (!begins_entry(a.keys, k))
            return;
        int64_t entry = a.ranks[k];
        a.csr.columns[entry] = static_cast<int32_t>(a.keys.of[k] & (key_of(a.keys, 1, 0) - 1));
        if (a.map.starts.of != nullptr)
            integer_store(a.map.starts, entry, k);
    });
}

/* The last entry's terms end where the skipped ones begin. */
KERNEL assembly_store_offsets(merge_arguments a)
{
    each_index(a.control, a.csr.rows + 1, [&](int64_t row) {
        int64_t first = last_at_most(a.keys.of, -1, a.keys.count, key_of(a.keys, row, 0) - 1) + 1;
        a.csr.offsets[row] = a.ranks[first];
        if (row == a.csr.rows && a.map.starts.of != nullptr)
            integer_store(a.map.starts, a.csr.entries, first);
    });
}
