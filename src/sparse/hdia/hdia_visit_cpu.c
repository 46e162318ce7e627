/* HDIA's visit on `cpu`, a band at a time. */
#include "sparse/hdia/hdia.h"
#include "sparse/kernel/visit_cpu.h"

KERNEL_FUNCTION void visit_slice(const visit_arguments *v, int64_t slice)
{
    const int64_t *starts = v->a.parts[HDIA_STARTS];
    const int32_t *offsets = v->a.parts[HDIA_OFFSETS];
    const hdia_mask *masks = v->a.parts[HDIA_MASKS];
    int64_t first = slice * HDIA_ROWS;
    int64_t positions[HDIA_ROWS];
    for (int64_t i = 0; i < HDIA_ROWS; i++)
        positions[i] = v->a.offsets[lesser(first + i, v->a.rows)];
    for (int64_t k = starts[slice]; k < starts[slice + 1]; k++) {
        int64_t first_column = first + offsets[k];
        if (v->task == VISIT_DIAGONAL && offsets[k] != 0)
            continue;
        for (int word = 0; word < HDIA_WORDS; word++) {
            for (uint32_t left = masks[k].words[word]; left != 0; left &= left - 1) {
                int i = word * SLICE_ROWS + __builtin_ctz(left);
                visit_entry(v, first + i, first_column + i, k * HDIA_ROWS + i, positions[i]++);
            }
        }
    }
}

CPU_KERNEL(hdia_visit)(const void *arguments, share own)
{
    const visit_arguments v = *(const visit_arguments *)arguments;
    span slices = share_groups(own, v.a.parts[HDIA_STARTS], blocks_of(v.a.rows, HDIA_ROWS));
    for (int64_t slice = slices.begin; slice < slices.end; slice++)
        visit_slice(&v, slice);
    return (totals){0};
}
