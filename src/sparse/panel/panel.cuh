/* What the panels' kernels share. */
#ifndef SPARSE_PANEL_PANEL_CUH
#define SPARSE_PANEL_PANEL_CUH

#include "sparse/kernel/values.cuh"
#include "sparse/panel/panel.h"

/* The last panel in [low, high) whose head's `member` is at most `key`. */
KERNEL_FUNCTION int64_t panel_holding(const panel_head *heads, int64_t low, int64_t high,
                                      int64_t panel_head::*member, int64_t key)
{
    while (high - low > 1) {
        int64_t middle = (low + high) / 2;
        (heads[middle].*member <= key ? low : high) = middle;
    }
    return low;
}

#endif
