#include "sparse/algebra/spgemm/teams.h"

#include "base/common.h"
#include "base/error.h"
#include "base/threads.h"
#include "sparse/algebra/temporaries.h"
#include "sparse/device_csr.h"
#include "sparse/routine.h"

UNTYPED_ROUTINE_WITH_CPU(index_module, spgemm_count, .totals = 0);
UNTYPED_ROUTINE_WITH_CPU(index_module, spgemm_list, .totals = 0);
ROUTINE_WITH_CPU(algebra_module, spgemm_sum, .totals = 0);

enum {
    SLOTS_A_LANE = BLOCK_SLOTS / BLOCK_THREADS,
    SUMMING_BYTES = 40 << 10, /* of a block's shared memory; more would cost occupancy */
    THREADS_A_PROCESSOR = 1024,
};

/* A team has a lane for each entry in an average row of B, and at least `wanted`. It grows where
 * rows are too few to fill the device, since it then looks further ahead in A. */
static int lane_bits_for(const ambi_context *context, const spgemm_operands *of, int64_t wanted)
{
    int64_t threads = (int64_t)context->device->info.multiprocessors * THREADS_A_PROCESSOR;
    int64_t spare = min64(threads / max64(of->c.rows, 1), device_csr_mean_length(&of->a));
    int64_t lanes = max64(max64(wanted, spare), device_csr_mean_length(&of->b));
    return (int)min64(max64(bits_to_count(lanes), LEAST_LANE_BITS), WARP_BITS);
}

int teams_largest_tier(const ambi_context *context)
{
    return context_is_host(context) ? TIER_LARGEST_CPU : TIER_LARGEST_SHARED;
}

int teams_hopeful_tier(const ambi_context *context, const spgemm_operands *of)
{
    int64_t columns =
        min64(device_csr_mean_length(&of->a) * device_csr_mean_length(&of->b), of->c.cols);
    return lane_bits_for(context, of, divide_up(columns, SLOTS_A_LANE)) +
           bits_to_count(SLOTS_A_LANE);
}

/* Where shared memory has tables for few teams, they grow to use the block's threads. */
static ambi_status run_on_teams(ambi_context *context, const routine *kernel, table_arguments job)
{
    int tables = BLOCK_SLOTS >> job.tier;
    job.lane_bits = lane_bits_for(context, &job.of, BLOCK_THREADS / tables);
    job.teams = (int)min64(tables, BLOCK_THREADS >> job.lane_bits);
    workload work = {.pieces = divide_up(job.count, job.teams)};
    return routine_run(context, kernel, job.of.c.type, work, &job.control);
}

static ambi_status run_on_threads(temporaries *memory, const routine *kernel, table_arguments job)
{
    workload work = {.elements = job.count << job.tier};
    int64_t threads = threads_for(work.elements, memory->context->device->threads);
    TRY(TEMPORARY_ARRAY(memory, threads << job.tier, &job.keys));
    return routine_run(memory->context, kernel, job.of.c.type, work, &job.control);
}

ambi_status teams_find_columns(ambi_context *context, const spgemm_operands *of, int tier,
                               int64_t count, const int64_t *rows)
{
    const routine *kernel = of->is_counting ? &spgemm_count_routine : &spgemm_list_routine;
    table_arguments job = {.of = *of, .count = count, .rows = rows, .tier = tier};
    if (!context_is_host(context))
        return run_on_teams(context, kernel, job);
    temporaries memory = {.context = context};
    return temporaries_release(&memory, run_on_threads(&memory, kernel, job));
}

/* A warp gets room for rows that are well over the average. */
ambi_status teams_sum(ambi_context *context, const spgemm_operands *of)
{
    int64_t entry_bytes = BLOCK_WARPS * (int64_t)(sizeof(int32_t) + type_bytes(of->c.type));
    int64_t most_entries = SUMMING_BYTES / entry_bytes;
    int64_t row_entries = device_csr_mean_length(&of->c) * 3 / 2 + 1;
    summing_arguments job = {.of = *of};
    job.lane_bits = lane_bits_for(context, of, divide_up(WARP * row_entries, most_entries));
    job.warp_entries = (int)min64(2 * row_entries * (WARP >> job.lane_bits), most_entries);
    workload work = {divide_up(of->c.rows << job.lane_bits, BLOCK_THREADS),
                     of->a.entries + of->c.entries, (unsigned)(job.warp_entries * entry_bytes)};
    return routine_run(context, &spgemm_sum_routine, of->c.type, work, &job.control);
}
