#include "sparse/algebra/pattern.h"

#include "base/common.h"
#include "base/error.h"
#include "runtime/primitives.h"
#include "sparse/algebra/arguments.h"
#include "sparse/routine.h"

#include <inttypes.h>

INDEX_ROUTINE(note_milestones, .totals = 0);
INDEX_ROUTINE(grouping_pack, .totals = 0);
INDEX_ROUTINE(grouping_find_starts, .totals = 0);
INDEX_ROUTINE(grouping_unpack, .totals = 0);

ambi_status row_finder_create(temporaries *memory, const device_csr *a, row_finder *finder)
{
    milestone_arguments job = {.a = *a, .count = divide_up(a->entries, MILESTONE_ENTRIES) + 1};
    TRY(TEMPORARY_ARRAY(memory, job.count, &job.milestones));
    *finder = (row_finder){a->offsets, job.milestones};
    return routine_each(memory->context, &note_milestones_routine, a->type, job.count,
                        &job.control);
}

static ambi_status sort_into_groups(ambi_context *context, grouping_arguments job, sort_job *sort)
{
    TRY(DEVICE_ARRAY(context, job.items, &sort->keys));
    TRY(DEVICE_ARRAY(context, job.items, &sort->spare_keys));
    job.keys = sort->keys;
    TRY(routine_each(context, &grouping_pack_routine, AMBI_F64, job.items, &job.control));
    TRY(context_sort(context, sort));
    job.keys = sort->keys;
    TRY(routine_each(context, &grouping_find_starts_routine, AMBI_F64, job.groups + 1,
                     &job.control));
    return routine_each(context, &grouping_unpack_routine, AMBI_F64, job.items, &job.control);
}

ambi_status group_items(ambi_context *context, int64_t items, const int32_t *group_of,
                        int64_t groups, int64_t *starts, int64_t **members)
{
    *members = NULL;
    grouping_arguments job = {.items = items,
                              .groups = groups,
                              .group_bits = bits_to_count(groups),
                              .group_of = group_of,
                              .starts = starts};
    if (bits_to_count(items) + job.group_bits > 64)
        return FAIL(AMBI_ERROR_LIMIT,
                    "sorting %" PRId64 " entries into %" PRId64 " rows needs keys of over 64 bits",
                    items, groups);
    sort_job sort = {.count = items, .end_bit = job.group_bits};
    ambi_status status = sort_into_groups(context, job, &sort);
    context_release(context, sort.spare_keys);
    *members = (int64_t *)sort.keys;
    return status;
}
