/* The arguments of the halo's kernels. */
#ifndef SPARSE_LAYOUT_ARGUMENTS_H
#define SPARSE_LAYOUT_ARGUMENTS_H

#include "sparse/kernel/arguments.h"

/* Item i of `packed` goes with item places[i] of `spread`. An item has `width` words, and those of
 * `spread` begin `step` words apart. To add, a word is a scalar. */
typedef struct pack_arguments {
    struct control control;
    int64_t count;
    int64_t width;
    int64_t step;
    int word_bytes; /* 8, 4 or 1 */
    const int32_t *places;
    void *spread;
    void *packed;
} pack_arguments;

SHARED_FUNCTION void pack_word(const pack_arguments *job, int64_t to, int64_t from)
{
    if (job->word_bytes == 8)
        ((uint64_t *)job->packed)[to] = ((const uint64_t *)job->spread)[from];
    else if (job->word_bytes == 4)
        ((uint32_t *)job->packed)[to] = ((const uint32_t *)job->spread)[from];
    else
        ((uint8_t *)job->packed)[to] = ((const uint8_t *)job->spread)[from];
}

#endif
