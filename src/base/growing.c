#include "base/growing.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"

#include <string.h>

ambi_status growing_reserve(growing *self, int64_t more)
{
    enum { LEAST_CAPACITY = 64 };
    if (self->items != NULL && more <= self->capacity - self->count)
        return AMBI_OK;
    TRY(memory_check((double)more * (double)self->item_bytes,
                     self->owner != NULL ? self->owner : "a list of entries"));
    int64_t capacity = max64(self->count + more, max64(2 * self->capacity, LEAST_CAPACITY));
    void *items = memory_resize(self->items, capacity, self->item_bytes);
    if (items == NULL)
        return AMBI_ERROR_MEMORY;
    self->items = items;
    self->capacity = capacity;
    return AMBI_OK;
}

ambi_status growing_append(growing *self, const void *items, int64_t count)
{
    TRY(growing_reserve(self, count));
    if (count > 0)
        memcpy(growing_at(self, self->count), items, (size_t)count * self->item_bytes);
    self->count += count;
    return AMBI_OK;
}

static int compare(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

void growing_make_set(growing *self)
{
    int64_t *values = self->items;
    if (self->count == 0)
        return;
    qsort(values, (size_t)self->count, sizeof *values, compare);
    int64_t kept = 1;
    for (int64_t i = 1; i < self->count; i++)
        if (values[i] != values[kept - 1])
            values[kept++] = values[i];
    self->count = kept;
}

int64_t set_find(const int64_t *set, int64_t count, int64_t value)
{
    const int64_t *found =
        count > 0 ? bsearch(&value, set, (size_t)count, sizeof *set, compare) : NULL;
    return found != NULL ? found - set : -1;
}
