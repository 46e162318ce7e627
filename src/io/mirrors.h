/* Finds (i, j) and (j, i) both stored in a symmetric file, which expansion would count twice. A
 * file that keeps to one triangle costs nothing; one that mixes them costs a hash set. */
#ifndef IO_MIRRORS_H
#define IO_MIRRORS_H

#include "io/triplets.h"

/* Start zeroed. */
typedef struct mirror_index {
    bool below; /* the triangles seen so far */
    bool above;
    uint64_t *slots;
    int64_t capacity; /* 0, or a power of two */
    int64_t indexed;  /* how many of the triplets the slots cover */
} mirror_index;

/* Whether `list` holds the mirror image of `at`. Ask before each entry is appended. */
ambi_status mirrors_find(mirror_index *index, const triplets *list, position at, bool *found);

void mirrors_destroy(mirror_index *index);

#endif
