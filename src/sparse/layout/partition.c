#include "sparse/layout/partition.h"

#include "base/common.h"
#include "base/memory.h"
#include "sparse/kernel/csr_view.h"

#include <inttypes.h>
#include <string.h>

static size_t starts_bytes(const ambi_context *context)
{
    return (size_t)(team_size(context->team) + 1) * sizeof(int64_t);
}

static ambi_status allocate(ambi_context *context, partition **made)
{
    *made = memory_allocate_zeroed(1, sizeof **made + starts_bytes(context));
    if (*made == NULL)
        return AMBI_ERROR_MEMORY;
    (*made)->references = 1;
    (*made)->context = context;
    return AMBI_OK;
}

static ambi_status check_count(int64_t count)
{
    return count <= INT32_MAX
               ? AMBI_OK
               : FAIL(AMBI_ERROR_LIMIT,
                      "a process can own %d indices, not %" PRId64 "; use more processes",
                      INT32_MAX, count);
}

/* Like all that makes a partition, it leaves one for the caller to destroy in any case. */
static ambi_status complete(partition *self)
{
    const team *everyone = self->context->team;
    self->first = self->starts[team_rank(everyone)];
    self->count = self->starts[team_rank(everyone) + 1] - self->first;
    self->total = self->starts[team_size(everyone)];
    return check_count(self->count);
}

ambi_status partition_from_count(ambi_context *context, int64_t count, partition **made)
{
    int processes = team_size(context->team);
    TRY(check_count(count));
    TRY(allocate(context, made));
    int64_t *starts = (*made)->starts;
    int64_t *own = memory_allocate(processes, sizeof *own);
    if (own == NULL)
        return AMBI_ERROR_MEMORY;
    for (int rank = 0; rank < processes; rank++)
        own[rank] = count;
    ambi_status status = team_all_to_all(context->team, own, starts + 1);
    free(own);
    TRY(status);
    for (int rank = 0; rank < processes; rank++)
        starts[rank + 1] += starts[rank];
    return complete(*made);
}

ambi_status partition_evenly(ambi_context *context, int64_t total, int64_t grain, partition **made)
{
    int processes = team_size(context->team);
    int64_t groups = total / grain;
    TRY(allocate(context, made));
    for (int rank = 0; rank <= processes; rank++)
        (*made)->starts[rank] =
            (groups / processes * rank + min64(groups % processes, rank)) * grain;
    return complete(*made);
}

ambi_status partition_merge(const partition *self, int64_t groups, partition **made)
{
    int processes = team_size(self->context->team);
    int holders = partition_holders(self);
    int64_t group_size = max64(1, divide_up(holders, groups));
    TRY(allocate(self->context, made));
    int64_t *starts = (*made)->starts;
    starts[processes] = self->total;
    for (int rank = processes - 1; rank >= 0; rank--) {
        bool leads = self->starts[rank + 1] > self->starts[rank] && --holders % group_size == 0;
        starts[rank] = leads ? self->starts[rank] : starts[rank + 1];
    }
    return complete(*made);
}

partition *partition_retain(const partition *self)
{
    partition *shared = (partition *)self;
    if (shared != NULL)
        shared->references++;
    return shared;
}

void partition_destroy(partition *self)
{
    if (self != NULL && --self->references == 0)
        free(self);
}

int partition_holders(const partition *self)
{
    int holders = self == NULL;
    for (int rank = 0; self != NULL && rank < team_size(self->context->team); rank++)
        holders += self->starts[rank + 1] > self->starts[rank];
    return holders;
}

int partition_owner(const partition *self, int64_t ordinal)
{
    return (int)last_at_most(self->starts, 0, team_size(self->context->team), ordinal);
}

bool partition_is_same(const partition *a, const partition *b)
{
    return a == b ||
           (a != NULL && b != NULL && memcmp(a->starts, b->starts, starts_bytes(a->context)) == 0);
}
