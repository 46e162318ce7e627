#include "sparse/algebra/spgemm/tables.h"

#include "base/common.h"
#include "base/error.h"
#include "base/threads.h"
#include "sparse/algebra/temporaries.h"
#include "sparse/routine.h"

UNTYPED_ROUTINE_WITH_CPU(index_module, spgemm_count, .totals = 0);
ROUTINE_WITH_CPU(algebra_module, spgemm_sum, .totals = 0);

enum { WARP_BITS = 5 };

/* A team has a lane for each entry in an average row of B, up to a warp. */
static int natural_lane_bits(const device_csr *b)
{
    return (int)min64(bits_to_count(divide_up(b->entries, max64(b->rows, 1))), WARP_BITS);
}

int tables_largest_tier(const ambi_context *context)
{
    return context_is_host(context) ? TIER_LARGEST_CPU : TIER_LARGEST_SHARED;
}

int tables_hopeful_tier(const ambi_context *context, const device_csr *b)
{
    if (context_is_host(context))
        return TIER_LARGEST_CPU;
    return natural_lane_bits(b) + bits_to_count(COUNTING_SLOTS / BLOCK_THREADS);
}

/* Where shared memory has tables for few teams, they grow to use the block's threads. */
static ambi_status run_on_teams(ambi_context *context, const routine *kernel, table_arguments job)
{
    int tables = (job.of.is_counting ? COUNTING_SLOTS : SUMMING_SLOTS) >> job.tier;
    int64_t wanted = max64(natural_lane_bits(&job.of.b), bits_to_count(BLOCK_THREADS / tables));
    job.lane_bits = (int)min64(wanted, min64(job.tier, WARP_BITS));
    job.teams = (int)min64(tables, BLOCK_THREADS >> job.lane_bits);
    workload work = {.pieces = divide_up(job.count, job.teams)};
    return routine_run(context, kernel, job.of.c.type, work, &job.control);
}

static ambi_status run_on_threads(temporaries *memory, const routine *kernel, table_arguments job)
{
    workload work = {.elements = job.count << job.tier};
    int64_t threads = threads_for(work.elements, memory->context->device->threads);
    TRY(TEMPORARY_ARRAY(memory, threads << job.tier, &job.keys));
    if (!job.of.is_counting)
        TRY(temporaries_allocate(memory, threads << job.tier, type_bytes(job.of.c.type),
                                 &job.sums));
    return routine_run(memory->context, kernel, job.of.c.type, work, &job.control);
}

ambi_status tables_run(ambi_context *context, const spgemm_operands *of, int tier, int64_t count,
                       const int64_t *rows)
{
    const routine *kernel = of->is_counting ? &spgemm_count_routine : &spgemm_sum_routine;
    table_arguments job = {.of = *of, .count = count, .rows = rows, .tier = tier};
    if (!context_is_host(context))
        return run_on_teams(context, kernel, job);
    temporaries memory = {.context = context};
    return temporaries_release(&memory, run_on_threads(&memory, kernel, job));
}
