/* The kernel of values.cu, for `cpu`. Unknown values are few, so threads add them one at a time. */
#include "sparse/kernel/codes.h"
#include "sparse/kernel/share.h"

#include <pthread.h>

static pthread_mutex_t inserting = PTHREAD_MUTEX_INITIALIZER;

static void insert(const dictionary_arguments *d, scalar value)
{
    dictionary_draft *draft = d->draft;
    unsigned bucket = bucket_of(&draft->growing, value);
    if (draft->growing.codes[bucket] != 0)
        return;
    if (draft->count + 1 == DICTIONARY_CODES) {
        *d->overflowed = 1;
        return;
    }
    draft->growing.codes[bucket] = (uint8_t)++draft->count;
    ((scalar *)draft->growing.values)[draft->count] = value;
}

CPU_KERNEL(dictionary_collect)(const void *arguments, share own)
{
    const dictionary_arguments d = *(const dictionary_arguments *)arguments;
    int has_overflowed = 0;
    for (span part = share_elements(own, d.count); part.begin < part.end && !has_overflowed;
         part.begin++) {
        scalar value =
            ((const scalar *)d.values)[d.count == d.n ? part.begin : sample_index(part.begin, d.n)];
        if (code_of(&d.draft->known, value) != 0)
            continue;
        pthread_mutex_lock(&inserting);
        insert(&d, value);
        has_overflowed = *d.overflowed;
        pthread_mutex_unlock(&inserting);
    }
    return (totals){0};
}
