#include "sparse/algebra/spgemm/spgemm.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "runtime/primitives.h"
#include "sparse/algebra/pattern.h"
#include "sparse/algebra/spgemm/dense.h"
#include "sparse/algebra/spgemm/heavy.h"
#include "sparse/algebra/spgemm/tables.h"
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

/* One pass over the products */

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

static ambi_status run_tiers(temporaries *memory, spgemm_operands of, const int64_t *starts,
                             const int64_t *rows, verdict *found)
{
    ambi_context *context = memory->context;
    int64_t heavy = starts[TIER_HEAVY + 1] - starts[TIER_HEAVY];
    TRY(TEMPORARY_ARRAY(memory, 1, &of.verdict));
    TRY(verdict_clear(context, of.verdict));
    if (heavy > 0 && of.has_pattern) /* heavy rows write only what their products reach */
        TRY(context_zero(context, of.c.values, (size_t)of.c.entries * type_bytes(of.c.type)));
    for (int tier = TIER_SMALLEST; tier < TIER_HEAVY; tier++)
        if (starts[tier + 1] > starts[tier])
            TRY(tables_run(context, &of, tier, starts[tier + 1] - starts[tier],
                           rows + starts[tier]));
    if (heavy > 0)
        TRY(heavy_run(context, &of, heavy, rows + starts[TIER_HEAVY]));
    return found != NULL ? verdict_read(context, of.verdict, found) : AMBI_OK;
}

/* `found` may be NULL if there can be no fault. */
static ambi_status make_pass(ambi_context *context, spgemm_operands of, int largest_tier,
                             verdict *found)
{
    if (dense_suits(context, &of))
        return dense_run(context, of, found);
    temporaries memory = {.context = context};
    tier_summary summary = {0};
    int64_t *rows = NULL;
    tiering_arguments job = {.of = of, .largest_tier = largest_tier};
    ambi_status status = sort_into_tiers(&memory, job, &summary, &rows);
    if (status == AMBI_OK)
        status = run_tiers(&memory, of, summary.starts, rows, found);
    context_release(context, rows);
    return temporaries_release(&memory, status);
}

/* The two phases */

/* A row's products bound its entries, but in a Galerkin product they are tens of times as many. So
 * counting first tries small tables, and only the rows that overflow get another pass. */
static ambi_status count_rows(ambi_context *context, spgemm_operands of)
{
    of.is_counting = true;
    TRY(context_set_all_bits(context, of.c.offsets, (size_t)of.c.rows * sizeof *of.c.offsets));
    int hopeful = tables_hopeful_tier(context, &of.b);
    int largest = tables_largest_tier(context);
    verdict overflow = {.first_fault = NO_FAULT};
    TRY(make_pass(context, of, hopeful, &overflow));
    if (overflow.first_fault != NO_FAULT && hopeful < largest)
        TRY(make_pass(context, of, largest, &overflow));
    return overflow.first_fault != NO_FAULT ? make_pass(context, of, NO_TABLES, NULL) : AMBI_OK;
}

static ambi_status allocate_entries(ambi_context *context, device_csr *c)
{
    if (context_is_host(context))
        TRY(memory_check(bytes_of_entries(c, c->entries), "the product"));
    return device_csr_allocate_entries(context, c);
}

ambi_status csr_product(ambi_context *context, const device_csr *a, const device_csr *b,
                        device_csr *c)
{
    TRY(device_csr_create(context, a->type, a->rows, b->cols, c));
    TRY(count_rows(context, (spgemm_operands){.a = *a, .b = *b, .c = *c}));
    TRY(context_scan(context, c->offsets, c->rows, &c->entries));
    ambi_status status = allocate_entries(context, c);
    if (status != AMBI_OK)
        return status == AMBI_ERROR_MEMORY ? refuse_size(c, "", c->entries) : status;
    spgemm_operands of = {.a = *a, .b = *b, .c = *c};
    return make_pass(context, of, tables_largest_tier(context), NULL);
}

ambi_status csr_product_values(ambi_context *context, const device_csr *a, const device_csr *b,
                               device_csr *c)
{
    spgemm_operands of = {.a = *a, .b = *b, .c = *c, .has_pattern = true};
    verdict found = {.first_fault = NO_FAULT};
    TRY(make_pass(context, of, tables_largest_tier(context), &found));
    int64_t missing = found.first_fault;
    if (missing == NO_FAULT)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT,
                "the product has an entry in row %" PRId64 ", column %" PRId64
                " (counting from 1), and c has none; make c anew with ambi_matrix_product",
                (missing >> CODE_COLUMN_BITS) + 1, (missing & INT32_MAX) + 1);
}
