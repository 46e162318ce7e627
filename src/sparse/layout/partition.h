/* Who owns what. The library *numbers* a distributed vector's elements process by process, so each
 * owns one run of numbers. A descriptor translates the user's indices to those. */
#ifndef SPARSE_LAYOUT_PARTITION_H
#define SPARSE_LAYOUT_PARTITION_H

#include "runtime/context.h"
#include "runtime/team.h"

/* It never changes. Whoever holds it also keeps the context. */
typedef struct partition {
    int references;
    ambi_context *context;
    int64_t first; /* of this process */
    int64_t count;
    int64_t total;
    int64_t starts[]; /* of each process, and then the total */
} partition;

/* Collective. */
ambi_status partition_from_count(ambi_context *context, int64_t count, partition **made);

/* Equal shares of the groups of `grain`, which divides the total. */
ambi_status partition_evenly(ambi_context *context, int64_t total, int64_t grain, partition **made);

/* The same numbers on `groups` processes. Each takes over those of some that follow it. */
ambi_status partition_merge(const partition *self, int64_t groups, partition **made);

/* NULL is allowed in these three, and stands for a process that is alone. */
partition *partition_retain(const partition *self);
void partition_destroy(partition *self);
int partition_holders(const partition *self); /* the processes that own anything */

int partition_owner(const partition *self, int64_t ordinal);
bool partition_is_same(const partition *a, const partition *b);

static inline bool partition_owns(const partition *self, int64_t ordinal)
{
    return ordinal >= self->first && ordinal - self->first < self->count;
}

static inline team *partition_team(const partition *self)
{
    return self != NULL ? self->context->team : NULL;
}

#endif
