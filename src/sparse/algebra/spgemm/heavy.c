#include "sparse/algebra/spgemm/heavy.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "runtime/primitives.h"
#include "sparse/algebra/segments.h"
#include "sparse/algebra/temporaries.h"

INDEX_ROUTINE(heavy_count_entries, .totals = 0);
INDEX_ROUTINE(heavy_count_terms, .totals = 0);
INDEX_ROUTINE(heavy_find_row_terms, .totals = 0);
INDEX_ROUTINE(heavy_list_terms, .totals = 0);
INDEX_ROUTINE(heavy_mark_runs, .totals = 0);
INDEX_ROUTINE(heavy_count_runs, .totals = 0);
INDEX_ROUTINE(heavy_list_columns, .totals = 0);
INDEX_ROUTINE(heavy_list_runs, .totals = 0);
ROUTINE(algebra_module, heavy_multiply, .totals = 0);
ROUTINE(algebra_module, heavy_store, .totals = 0);

/* A batch has so many terms for each multiprocessor or thread: on an H100, 400 MB in f64. */
enum { TERMS_A_PROCESSOR = 1 << 16 };

static ambi_status run(ambi_context *context, const routine *kernel, int64_t n,
                       heavy_arguments *job)
{
    return routine_each(context, kernel, job->of.c.type, n, &job->control);
}

/* Numbers the entries and the terms, and gives the host a copy of job->row_terms. */
static ambi_status number_terms(temporaries *memory, heavy_arguments *job, int64_t *row_terms)
{
    ambi_context *context = memory->context;
    TRY(TEMPORARY_ARRAY(memory, job->count + 1, &job->row_entries));
    TRY(run(context, &heavy_count_entries_routine, job->count, job));
    TRY(context_scan(context, job->row_entries, job->count, &job->entries));
    TRY(TEMPORARY_ARRAY(memory, job->entries + 1, &job->entry_terms));
    TRY(run(context, &heavy_count_terms_routine, job->entries, job));
    TRY(context_scan(context, job->entry_terms, job->entries, NULL));
    TRY(TEMPORARY_ARRAY(memory, job->count + 1, &job->row_terms));
    TRY(run(context, &heavy_find_row_terms_routine, job->count + 1, job));
    return context_copy_now(context, COPY_DOWNLOAD, row_terms, job->row_terms,
                            (size_t)(job->count + 1) * sizeof *row_terms);
}

/* The arrays of every batch, which has at most `room` terms. */
static ambi_status allocate_batch(temporaries *memory, int64_t room, heavy_arguments *job,
                                  sort_job *sort)
{
    TRY(TEMPORARY_ARRAY(memory, room + 1, &sort->keys));
    TRY(TEMPORARY_ARRAY(memory, room + 1, &sort->spare_keys));
    if (!job->of.has_pattern)
        return AMBI_OK;
    sort->payload_bytes = sizeof *job->term_numbers;
    TRY(temporaries_allocate(memory, room + 1, sort->payload_bytes, &sort->payload));
    TRY(temporaries_allocate(memory, room + 1, sort->payload_bytes, &sort->spare_payload));
    TRY(temporaries_allocate(memory, room, type_bytes(job->of.c.type), &job->products));
    return temporaries_allocate(memory, room, type_bytes(job->of.c.type), &job->sums);
}

static void take_arrays(heavy_arguments *job, const sort_job *sort)
{
    job->keys = sort->keys;
    job->term_numbers = sort->payload;
    job->runs_before = (int64_t *)sort->spare_keys;
    job->run_starts = sort->spare_payload;
}

static ambi_status run_batch(ambi_context *context, heavy_arguments *job, sort_job sort)
{
    int64_t rows = job->end_row - job->first_row;
    sort.count = job->terms;
    sort.end_bit = job->column_bits + bits_to_count(rows);
    take_arrays(job, &sort);
    TRY(run(context, &heavy_list_terms_routine, job->terms, job));
    TRY(context_sort(context, &sort));
    take_arrays(job, &sort);
    TRY(run(context, &heavy_mark_runs_routine, job->terms, job));
    TRY(context_scan(context, job->runs_before, job->terms, &job->runs));
    if (job->of.is_counting)
        return run(context, &heavy_count_runs_routine, rows, job);
    if (!job->of.has_pattern)
        return run(context, &heavy_list_columns_routine, job->terms, job);

    TRY(run(context, &heavy_list_runs_routine, job->terms + 1, job));
    TRY(run(context, &heavy_multiply_routine, job->terms, job));
    TRY(segments_sum(space_on(context, job->of.c.type, job->terms), job->products, job->runs,
                     job->run_starts, job->sums));
    return run(context, &heavy_store_routine, job->runs, job);
}

static ambi_status run_batches(temporaries *memory, heavy_arguments *job, int64_t *row_terms)
{
    TRY(number_terms(memory, job, row_terms));
    int64_t processors = max64(memory->context->device->info.multiprocessors, 1);
    int64_t room = min64(processors * TERMS_A_PROCESSOR, row_terms[job->count]);
    for (int64_t i = 0; i < job->count; i++)
        room = max64(room, row_terms[i + 1] - row_terms[i]);
    sort_job sort = {0};
    TRY(allocate_batch(memory, room, job, &sort));
    while (job->end_row < job->count) {
        job->first_row = job->end_row;
        job->first_term = row_terms[job->first_row];
        job->end_row =
            last_at_most(row_terms, job->first_row, job->count + 1, job->first_term + room);
        job->terms = row_terms[job->end_row] - job->first_term;
        TRY(run_batch(memory->context, job, sort));
    }
    return AMBI_OK;
}

ambi_status heavy_run(ambi_context *context, const spgemm_operands *of, int64_t count,
                      const int64_t *rows)
{
    int64_t *row_terms = memory_allocate(count + 1, sizeof *row_terms);
    if (row_terms == NULL)
        return AMBI_ERROR_MEMORY;
    temporaries memory = {.context = context};
    heavy_arguments job = {
        .of = *of, .count = count, .rows = rows, .column_bits = bits_to_count(of->c.cols)};
    ambi_status status = run_batches(&memory, &job, row_terms);
    free(row_terms);
    return temporaries_release(&memory, status);
}
