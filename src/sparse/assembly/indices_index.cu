/* Users' indices: checked and made into keys on the way in, and converted on the way out. */
#include "sparse/assembly/arguments.h"
#include "sparse/kernel/grid.cuh"

/* A fault is an offset that is less than the one before, or a first that is not the base. */
KERNEL assembly_widen_offsets(offsets_arguments a)
{
    auto load = [&](int64_t i) { return integer_at(a.given, i); };
    each_element(a.inspection.control, a.lines + 1, load, [&](int64_t i, int64_t offset) {
        if (i == 0 ? offset != a.base : offset < load(i - 1))
            verdict_note(a.inspection.verdict, i);
        int64_t from_zero = offset >= a.base ? offset - a.base : 0;
        a.offsets[i] = from_zero;
        if (i == a.lines)
            a.inspection.verdict->total = from_zero;
    });
}

KERNEL assembly_narrow_indices(indices_arguments a)
{
    auto load = [&](int64_t k) { return integer_at(a.given, k); };
    each_element(a.inspection.control, a.count, load,
                 [&](int64_t k, int64_t index) { a.narrow[k] = axis_place(a.along, index); });
}

KERNEL assembly_find_outside(indices_arguments a)
{
    auto load = [&](int64_t k) { return integer_at(a.given, k); };
    each_element(a.inspection.control, a.count, load, [&](int64_t k, int64_t index) {
        if (axis_place(a.along, index) < 0)
            verdict_note(a.inspection.verdict, k);
    });
}

KERNEL assembly_audit(audit_arguments a)
{
    int outside = 0;
    int descents = 0;
    const int32_t *indices = a.lines.columns;
    auto load = [&](int64_t k) { return int2{k > 0 ? indices[k - 1] : -1, indices[k]}; };
    each_element(a.control, a.lines.entries, load, [&](int64_t, int2 pair) {
        outside += audit_is_outside(&a.lines, pair.y);
        descents += pair.y <= pair.x;
    });
    int64_t threads = int64_t{gridDim.x} * BLOCK_THREADS;
    int64_t thread = int64_t{blockIdx.x} * BLOCK_THREADS + threadIdx.x;
    for (int64_t line = thread; line < a.lines.rows; line += threads)
        descents -= audit_line_descends(&a.lines, line);
    double counts[AUDIT_TOTALS];
    counts[AUDIT_OUTSIDE] = outside;
    counts[AUDIT_INNER_DESCENTS] = descents;
    grid_reduce(a.control, counts);
}

/* Stores key(k, group) for each term k, where group g begins at term starts[g]. */
template <class Key>
KERNEL_FUNCTION void store_grouped_keys(const control &c, key_list keys, const int64_t *starts,
                                        int64_t groups, Key key)
{
    each_index(c, (keys.count + KEYS_PER_THREAD - 1) / KEYS_PER_THREAD, [&](int64_t run) {
        int64_t first = run * KEYS_PER_THREAD;
        int64_t group = 0;
        for (int64_t k = first; k < first + KEYS_PER_THREAD && k < keys.count; k++) {
            if (group + 1 < groups && starts[group + 1] <= k)
                group = last_at_most(starts, group + 1, groups, k);
            keys.of[k] = key(k, group);
        }
    });
}

KERNEL assembly_line_keys(line_keys_arguments a)
{
    auto key = [&](int64_t k, int64_t line) {
        int64_t index = a.lines.columns[k];
        return a.lines_are_columns ? key_of(a.keys, index, line) : key_of(a.keys, line, index);
    };
    store_grouped_keys(a.control, a.keys, a.lines.offsets, a.lines.rows, key);
}

KERNEL assembly_element_keys(element_keys_arguments a)
{
    auto key = [&](int64_t k, int64_t b) {
        int64_t m = a.batches[b].m;
        int64_t n = a.batches[b].n;
        int64_t element = (k - a.first_terms[b]) / (m * n);
        int64_t within = (k - a.first_terms[b]) % (m * n);
        const int32_t *indices = a.indices + a.batches[b].first_index + element * (m + n);
        int32_t row = indices[a.is_column_major ? within % m : within / n];
        int32_t column = indices[m + (a.is_column_major ? within / m : within % n)];
        return row < 0 || column < 0 ? key_of(a.keys, a.keys.rows, 0) : key_of(a.keys, row, column);
    };
    store_grouped_keys(a.control, a.keys, a.first_terms, a.batch_count, key);
}

/* A fault is twice its triplet, plus 1 if it is in the column alone. */
KERNEL assembly_triplet_keys(triplet_keys_arguments a)
{
    auto load = [&](int64_t k) {
        return int2{axis_place(a.along[0], integer_at(a.given[0], k)),
                    axis_place(a.along[1], integer_at(a.given[1], k))};
    };
    each_element(a.inspection.control, a.keys.count, load, [&](int64_t k, int2 place) {
        if (place.x < 0 || place.y < 0)
            verdict_note(a.inspection.verdict, 2 * k + (place.x >= 0));
        else
            a.keys.of[k] = key_of(a.keys, place.x, place.y);
    });
}

KERNEL assembly_export_indices(export_arguments a)
{
    each_index(a.control, a.count,
               [&](int64_t i) { integer_store(a.to, i, integer_at(a.from, i) + a.base); });
}
