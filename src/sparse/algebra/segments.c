#include "sparse/algebra/segments.h"

#include "base/error.h"
#include "sparse/algebra/arguments.h"

ROUTINE(algebra_module, segments_add_level, .totals = 0);
ROUTINE(algebra_module, segments_add_up, .totals = 0);

static ambi_status build_and_add(vector_space space, segment_arguments job)
{
    segment_arguments level = job;
    while (level.count >= SEGMENT_FAN) {
        int64_t above = level.count / SEGMENT_FAN;
        TRY(routine_each(space.context, &segments_add_level_routine, space.type, above,
                         &level.control));
        level.count = above;
        level.terms = level.levels;
        level.levels = (char *)level.levels + (size_t)above * type_bytes(space.type);
    }
    return routine_each(space.context, &segments_add_up_routine, space.type, job.segments,
                        &job.control);
}

ambi_status segments_sum(vector_space space, const void *terms, int64_t segments,
                         const int64_t *starts, void *sums)
{
    segment_arguments job = {.count = space.length,
                             .terms = terms,
                             .segments = segments,
                             .starts = starts,
                             .sums = sums};
    vector_space pyramid = space_on(space.context, space.type, space.length / (SEGMENT_FAN - 1));
    TRY(vector_allocate(pyramid, &job.levels));
    ambi_status status = build_and_add(space, job);
    context_release(space.context, job.levels);
    return status;
}
