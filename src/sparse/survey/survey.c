#include "sparse/survey/survey.h"

#include "base/common.h"
#include "base/error.h"
#include "sparse/routine.h"
#include "sparse/survey/arguments.h"

/* A thread takes whole windows, and so needs no atomic for each entry. */
static totals windows_on_cpu(const void *arguments, share own)
{
    const survey_arguments *s = arguments;
    unsigned sectors = 0;
    for (int64_t window = own.index; window < SURVEY_WINDOWS; window += own.count) {
        unsigned *seen = s->memory->seen[window];
        for (int64_t i = 0; i < WINDOW_ENTRIES; i++) {
            unsigned hash = sampled_sector(s, window * WINDOW_ENTRIES + i);
            sectors += (seen[hash / 32] >> hash % 32 & 1) == 0;
            seen[hash / 32] |= 1U << hash % 32;
        }
    }
    __atomic_fetch_add(&s->memory->counts.sectors, sectors, __ATOMIC_RELAXED);
    return (totals){0};
}

INDEX_ROUTINE(survey_rows, .totals = 0);
INDEX_ROUTINE(survey_windows, .cpu_untyped = windows_on_cpu);
INDEX_ROUTINE(survey_blocks, .totals = 0);

enum {
    /* A GPU streams about this many entries in the time that one thread takes over one... */
    ENTRIES_PER_STEP = 65536,
    /* ...and takes this many steps in the time of a launch. */
    STEPS_PER_LAUNCH = 32,
    SAMPLED_ENTRIES = SURVEY_WINDOWS * WINDOW_ENTRIES,
};

static ambi_status count(ambi_context *context, const routine *kernel, int64_t threads,
                         survey_arguments *arguments, survey_counts *counts)
{
    TRY(routine_each(context, kernel, AMBI_F64, threads, &arguments->control));
    return context_copy_now(context, COPY_DOWNLOAD, counts, arguments->memory, sizeof *counts);
}

/* The rows' lengths rule out most sizes. The columns are read only for one that is left. */
static ambi_status find_block(ambi_context *context, survey_arguments *arguments,
                              survey_counts *counts, int *side)
{
    const device_csr *csr = &arguments->csr;
    for (*side = csr->entries > 0 ? LARGEST_BLOCK : 1; *side > 1; --*side) {
        if (csr->rows % *side != 0 || csr->cols % *side != 0 || counts->misfits >> *side & 1)
            continue;
        arguments->block = *side;
        TRY(count(context, &survey_blocks_routine, csr->rows, arguments, counts));
        if ((counts->misfits >> *side & 1) == 0)
            break;
    }
    return AMBI_OK;
}

static ambi_status take(ambi_context *context, survey_arguments *arguments, survey *found)
{
    const device_csr *csr = &arguments->csr;
    survey_counts counts;
    TRY(context_zero(context, arguments->memory, sizeof *arguments->memory));
    if (csr->entries >= SAMPLED_ENTRIES)
        TRY(routine_each(context, &survey_windows_routine, AMBI_F64, SAMPLED_ENTRIES,
                         &arguments->control));
    TRY(count(context, &survey_rows_routine, divide_up(csr->rows, SURVEY_THREAD_ROWS), arguments,
              &counts));
    *found = (survey){
        .longest = (int64_t)counts.longest,
        .chain = arguments->chain,
        .overflow = (int64_t)counts.overflow,
        .lane_steps = (int64_t)counts.lane_steps,
        .scatter = (double)counts.sectors / SAMPLED_ENTRIES,
    };
    return find_block(context, arguments, &counts, &found->block);
}

ambi_status survey_take(ambi_context *context, const device_csr *csr, survey *found)
{
    survey_arguments arguments = {
        .csr = *csr,
        .chain = max64(STEPS_PER_LAUNCH, csr->entries / ENTRIES_PER_STEP),
        .sector_columns = SECTOR_BYTES / (int)type_bytes(csr->type),
    };
    TRY(DEVICE_ARRAY(context, 1, &arguments.memory));
    ambi_status status = take(context, &arguments, found);
    context_release(context, arguments.memory);
    return status;
}
