/* A map from the positions [0, length) to small states, kept as sorted runs of one state. */
#ifndef RUNTIME_INTERVALS_H
#define RUNTIME_INTERVALS_H

#include <ambi/status.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct range {
    int64_t begin;
    int64_t end;
} range;

static inline bool range_overlaps(range a, range b)
{
    return a.begin < b.end && b.begin < a.end && a.begin < a.end && b.begin < b.end;
}

typedef struct run {
    int64_t begin;
    unsigned state;
} run;

/* Neighbouring runs differ in state. There is always at least one. */
typedef struct intervals {
    int64_t length;
    int count;
    int capacity;
    run *runs;
} intervals;

ambi_status intervals_create(intervals *self, int64_t length, unsigned state);
void intervals_destroy(intervals *self);

/* Makes room for this many changes, so that none of them can fail. */
ambi_status intervals_reserve(intervals *self, int changes);

/* state = (state & keep) | add, throughout `where`. Linear in the number of runs. */
void intervals_change(intervals *self, range where, unsigned keep, unsigned add);

/* A quick test, which may say no wrongly. */
static inline bool intervals_all_have(const intervals *self, unsigned bits)
{
    return self->count == 1 && (self->runs->state & bits) == bits;
}

/* The first whole stretch of `within` on which (state & mask) == wanted, or an empty range. */
range intervals_find(const intervals *self, range within, unsigned mask, unsigned wanted);

#endif
