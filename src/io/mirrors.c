#include "io/mirrors.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"

/* Key 0 marks a free slot. It is also that of (0, 0), which has no mirror image to find. */
static uint64_t key_of(int32_t row, int32_t column)
{
    return (uint64_t)row << 32 | (uint64_t)column;
}

/* The slot that holds `key`, or the free one where it belongs. */
static uint64_t *probe(const mirror_index *index, uint64_t key)
{
    uint64_t mask = (uint64_t)index->capacity - 1;
    uint64_t slot = hash64(key) & mask;
    while (index->slots[slot] != 0 && index->slots[slot] != key)
        slot = (slot + 1) & mask;
    return &index->slots[slot];
}

/* Starts over in a larger table whenever `count` keys would fill half of this one. */
static ambi_status reserve(mirror_index *index, int64_t count)
{
    if (index->capacity > 2 * count)
        return AMBI_OK;
    int64_t capacity = 1;
    while (capacity <= 2 * count)
        capacity *= 2;
    free(index->slots);
    index->slots = memory_allocate_zeroed(capacity, sizeof *index->slots);
    index->capacity = index->slots != NULL ? capacity : 0;
    index->indexed = 0;
    return index->slots != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

ambi_status mirrors_find(mirror_index *index, const triplets *list, position at, bool *found)
{
    *found = false;
    index->below = index->below || at.row > at.column;
    index->above = index->above || at.row < at.column;
    if (!index->below || !index->above || at.row == at.column)
        return AMBI_OK;
    TRY(reserve(index, list->count));
    for (; index->indexed < list->count; index->indexed++) {
        position stored = list->positions[index->indexed];
        uint64_t key = key_of(stored.row, stored.column);
        *probe(index, key) = key;
    }
    *found = *probe(index, key_of(at.column, at.row)) != 0;
    return AMBI_OK;
}

void mirrors_destroy(mirror_index *index)
{
    free(index->slots);
    *index = (mirror_index){0};
}
