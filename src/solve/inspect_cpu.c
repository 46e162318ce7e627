/* The reductions of inspect.cu, for `cpu`. */
#include "solve/inspect.h"
#include "sparse/kernel/share.h"

CPU_KERNEL(diagonal_sums)(const void *arguments, share own)
{
    const diagonal_arguments *a = arguments;
    totals sums = {{0}};
    for (span part = share_elements(own, a->n); part.begin < part.end; part.begin++)
        diagonal_add(a, part.begin, sums.of);
    return sums;
}

CPU_KERNEL(diagonal_maxima)(const void *arguments, share own)
{
    const diagonal_arguments *a = arguments;
    totals most = {{0}};
    for (span part = share_elements(own, a->n); part.begin < part.end; part.begin++)
        diagonal_compare(a, part.begin, most.of);
    return most;
}
