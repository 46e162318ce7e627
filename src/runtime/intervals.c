#include "runtime/intervals.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"

#include <string.h>

ambi_status intervals_create(intervals *self, int64_t length, unsigned state)
{
    *self = (intervals){.length = length};
    TRY(intervals_reserve(self, 1));
    self->runs[self->count++] = (run){0, state};
    return AMBI_OK;
}

void intervals_destroy(intervals *self)
{
    free(self->runs);
}

/* A change cuts at most two runs. */
ambi_status intervals_reserve(intervals *self, int changes)
{
    int needed = self->count + 2 * changes;
    if (needed <= self->capacity)
        return AMBI_OK;
    run *runs = memory_resize(self->runs, 2 * (int64_t)needed, sizeof *runs);
    if (runs == NULL)
        return AMBI_ERROR_MEMORY;
    self->runs = runs;
    self->capacity = 2 * needed;
    return AMBI_OK;
}

/* The run that holds `position`. */
static int locate(const intervals *self, int64_t position)
{
    int low = 0;
    int high = self->count;
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        if (self->runs[middle].begin <= position)
            low = middle;
        else
            high = middle;
    }
    return low;
}

/* Makes a run begin at `position`, and returns it. */
static int cut(intervals *self, int64_t position)
{
    if (position == self->length)
        return self->count;
    int i = locate(self, position);
    if (self->runs[i].begin == position)
        return i;
    memmove(&self->runs[i + 1], &self->runs[i], (size_t)(self->count - i) * sizeof(run));
    self->count++;
    self->runs[i + 1].begin = position;
    return i + 1;
}

/* Joins each of the runs [first, last) to its predecessor, where their states agree. */
static void join(intervals *self, int first, int last)
{
    int kept = first;
    for (int i = first; i < last; i++)
        if (i == 0 || self->runs[i].state != self->runs[kept - 1].state)
            self->runs[kept++] = self->runs[i];
    memmove(&self->runs[kept], &self->runs[last], (size_t)(self->count - last) * sizeof(run));
    self->count -= last - kept;
}

void intervals_change(intervals *self, range where, unsigned keep, unsigned add)
{
    if (where.begin >= where.end ||
        (self->count == 1 && ((self->runs->state & keep) | add) == self->runs->state))
        return;
    int first = cut(self, where.begin);
    int last = cut(self, where.end);
    for (int i = first; i < last; i++)
        self->runs[i].state = (self->runs[i].state & keep) | add;
    join(self, first, last < self->count ? last + 1 : last);
}

range intervals_find(const intervals *self, range within, unsigned mask, unsigned wanted)
{
    range found = {within.end, within.end};
    bool inside = false;
    for (int i = locate(self, within.begin); i < self->count; i++) {
        int64_t begin = max64(self->runs[i].begin, within.begin);
        if (begin >= within.end)
            break;
        bool matches = (self->runs[i].state & mask) == wanted;
        if (inside && !matches)
            return (range){found.begin, begin};
        if (!inside && matches)
            found.begin = begin;
        inside = matches;
    }
    return found;
}
