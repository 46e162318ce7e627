#include "sparse/algebra/spgemm/spgemm.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "runtime/primitives.h"
#include "sparse/algebra/pattern.h"
#include "sparse/algebra/spgemm/dense.h"
#include "sparse/algebra/spgemm/heavy.h"
#include "sparse/algebra/spgemm/teams.h"
#include "sparse/given/given.h"

#include <inttypes.h>

INDEX_ROUTINE(spgemm_choose_tiers, .totals = 0);

enum { NO_TABLES = 0 }; /* as the largest tier, it makes every row heavy */

static double bytes_of_entries(const device_csr *c, int64_t entries)
{
    return (double)entries * (double)(sizeof *c->columns + type_bytes(c->type));
}

static ambi_status refuse_size(const device_csr *c, const char *bound, int64_t entries)
{
    return FAIL(AMBI_ERROR_MEMORY,
                "the product has %s%" PRId64 " entries, and the device has no memory for their %s; "
                "apply the two factors in turn instead",
                bound, entries, text_bytes(bytes_of_entries(c, entries)).text);
}

/* A pass over uneven rows */

static ambi_status sort_into_tiers(temporaries *memory, tiering_arguments job,
                                   tier_summary *summary, int64_t **rows)
{
    ambi_context *context = memory->context;
    const device_csr *c = &job.of.c;
    TRY(TEMPORARY_ARRAY(memory, c->rows, &job.tiers));
    TRY(TEMPORARY_ARRAY(memory, 1, &job.summary));
    TRY(context_zero(context, job.summary, sizeof *summary));
    TRY(routine_each(context, &spgemm_choose_tiers_routine, c->type, c->rows, &job.control));
    TRY(group_items(context, c->rows, job.tiers, TIER_COUNT, job.summary->starts, rows));
    TRY(context_copy_now(context, COPY_DOWNLOAD, summary, job.summary, sizeof *summary));
    int64_t least = (int64_t)summary->least_entries;
    double memory_bytes = (double)context->device->info.memory_bytes;
    if (memory_bytes > 0 && bytes_of_entries(c, least) > memory_bytes)
        return refuse_size(c, "at least ", least);
    return AMBI_OK;
}

static ambi_status run_tiers(ambi_context *context, const spgemm_operands *of,
                             const int64_t *starts, const int64_t *rows)
{
    for (int tier = TIER_SMALLEST; tier < TIER_HEAVY; tier++)
        if (starts[tier + 1] > starts[tier])
            TRY(teams_find_columns(context, of, tier, starts[tier + 1] - starts[tier],
                                   rows + starts[tier]));
    int64_t heavy = starts[TIER_HEAVY + 1] - starts[TIER_HEAVY];
    return heavy > 0 ? heavy_run(context, of, heavy, rows + starts[TIER_HEAVY]) : AMBI_OK;
}

/* For the rows that are left. */
static ambi_status pass_by_tiers(ambi_context *context, const spgemm_operands *of, int largest_tier)
{
    temporaries memory = {.context = context};
    tier_summary summary = {0};
    int64_t *rows = NULL;
    tiering_arguments job = {.of = *of, .largest_tier = largest_tier};
    ambi_status status = sort_into_tiers(&memory, job, &summary, &rows);
    if (status == AMBI_OK)
        status = run_tiers(context, of, summary.starts, rows);
    context_release(context, rows);
    return temporaries_release(&memory, status);
}

/* The three phases */

static ambi_status take_verdict(ambi_context *context, const spgemm_operands *of, verdict *found)
{
    TRY(verdict_read(context, of->verdict, found));
    return verdict_clear(context, of->verdict);
}

/* A row's products bound its entries, but in a Galerkin product they are tens of times as many. So
 * a GPU first tries one size of table on all rows, unless B's own would overflow it. If that holds
 * them, *is_even is set, and no row is ever sorted into a tier. */
static ambi_status count_rows(ambi_context *context, spgemm_operands of, bool *is_even)
{
    of.is_counting = true;
    if (dense_suits(context, &of))
        return dense_run(context, of, NULL);
    TRY(context_set_all_bits(context, of.c.offsets, (size_t)of.c.rows * sizeof *of.c.offsets));
    verdict left;
    int hopeful = teams_hopeful_tier(context, &of);
    if (!context_is_host(context) && device_csr_mean_length(&of.b) <= 1 << hopeful) {
        TRY(teams_find_columns(context, &of, hopeful, of.c.rows, NULL));
        TRY(take_verdict(context, &of, &left));
        *is_even = left.first_fault == NO_FAULT;
        if (*is_even)
            return AMBI_OK;
    }
    TRY(pass_by_tiers(context, &of, teams_largest_tier(context)));
    TRY(take_verdict(context, &of, &left));
    return left.first_fault != NO_FAULT ? pass_by_tiers(context, &of, NO_TABLES) : AMBI_OK;
}

/* `found` may be NULL if no row is heavy, and C lacks no entry. */
static ambi_status sum_rows(ambi_context *context, spgemm_operands of, verdict *found)
{
    of.has_pattern = true;
    TRY(teams_sum(context, &of));
    if (found == NULL)
        return AMBI_OK;
    TRY(verdict_read(context, of.verdict, found));
    if (found->total <= 0)
        return AMBI_OK;
    TRY(pass_by_tiers(context, &of, NO_TABLES));
    return verdict_read(context, of.verdict, found);
}

static ambi_status allocate_entries(ambi_context *context, device_csr *c)
{
    if (context_is_host(context))
        TRY(memory_check(bytes_of_entries(c, c->entries), "the product"));
    return device_csr_allocate_entries(context, c);
}

static ambi_status begin(temporaries *memory, spgemm_operands *of)
{
    TRY(TEMPORARY_ARRAY(memory, 1, &of->verdict));
    return verdict_clear(memory->context, of->verdict);
}

static ambi_status multiply(temporaries *memory, spgemm_operands of, device_csr *c)
{
    ambi_context *context = memory->context;
    bool is_even = false;
    TRY(begin(memory, &of));
    TRY(count_rows(context, of, &is_even));
    TRY(context_scan(context, c->offsets, c->rows, &c->entries));
    ambi_status status = allocate_entries(context, c);
    if (status != AMBI_OK)
        return status == AMBI_ERROR_MEMORY ? refuse_size(c, "", c->entries) : status;
    of.c = *c;
    if (dense_suits(context, &of))
        return dense_run(context, of, NULL);
    TRY(is_even ? teams_find_columns(context, &of, teams_hopeful_tier(context, &of), c->rows, NULL)
                : pass_by_tiers(context, &of, teams_largest_tier(context)));
    return sum_rows(context, of, is_even ? NULL : &(verdict){0});
}

ambi_status csr_product(ambi_context *context, const device_csr *a, const device_csr *b,
                        device_csr *c)
{
    TRY(device_csr_create(context, a->type, a->rows, b->cols, c));
    temporaries memory = {.context = context};
    return temporaries_release(&memory,
                               multiply(&memory, (spgemm_operands){.a = *a, .b = *b, .c = *c}, c));
}

static ambi_status refill(temporaries *memory, spgemm_operands of, verdict *found)
{
    if (dense_suits(memory->context, &of))
        return dense_run(memory->context, of, found);
    TRY(begin(memory, &of));
    return sum_rows(memory->context, of, found);
}

ambi_status csr_product_values(ambi_context *context, const device_csr *a, const device_csr *b,
                               device_csr *c)
{
    spgemm_operands of = {.a = *a, .b = *b, .c = *c, .has_pattern = true};
    verdict found = {.first_fault = NO_FAULT};
    temporaries memory = {.context = context};
    TRY(temporaries_release(&memory, refill(&memory, of, &found)));
    int64_t missing = found.first_fault;
    if (missing == NO_FAULT)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT,
                "the product has an entry in row %" PRId64 ", column %" PRId64
                " (counting from 1), and c has none; make c anew with ambi_matrix_product",
                (missing >> CODE_COLUMN_BITS) + 1, (missing & INT32_MAX) + 1);
}
