/* Which format a matrix gets: the one named, the one that its structure suggests, or the fastest.
 */
#include "base/clock.h"
#include "base/common.h"
#include "base/error.h"
#include "runtime/recording.h"
#include "sparse/matrix.h"

#include <ambi/trace.h>
#include <math.h>
#include <string.h>

typedef struct request {
    ambi_context *context;
    blueprint plan;
    bool may_be_coded;
} request;

static ambi_status build_as(const request *asked, const format *how, ambi_matrix **matrix)
{
    return matrix_build(asked->context, &asked->plan, how, asked->may_be_coded, matrix);
}

/* Bands read x in runs, which is worth this much padding. */
#define BAND_ADVANTAGE 1.05
/* Past this share of entries with a sector of x to themselves, x costs more than the matrix. */
#define SCATTERED 0.5

enum {
    MOST_BANDS_AN_ENTRY = 4, /* of the longest row; more can never be small enough */
    LEAST_PANEL_ENTRIES = 1 << 21,
    LEAST_PANEL_X_BYTES = 512 << 10, /* less stays in a multiprocessor's own cache */
    MOST_LANE_STEPS_AN_ENTRY = 4,
    LEAST_ENTRIES_AN_OVERFLOW = 4,
};

/* Bands are taken if they come out no larger than jagged slices would. */
static ambi_status build_as_bands(request asked, ambi_matrix **matrix)
{
    const device_csr *csr = &asked.plan.csr;
    const survey *found = &asked.plan.survey;
    double index_bytes = (double)sizeof(uint16_t) / (found->block * found->block);
    double jagged_bytes = (double)csr->entries * ((double)type_bytes(csr->type) + index_bytes) +
                          (double)csr->rows * sizeof(int32_t) / found->block;
    asked.plan.most_bytes = (int64_t)(BAND_ADVANTAGE * jagged_bytes);
    asked.plan.most_steps = min64(found->chain, MOST_BANDS_AN_ENTRY * found->longest);
    return build_as(&asked, &hdia_format, matrix);
}

static bool is_scattered(const blueprint *plan)
{
    return plan->survey.scatter > SCATTERED && plan->csr.entries >= LEAST_PANEL_ENTRIES &&
           plan->csr.cols * ambi_type_size(plan->csr.type) >= LEAST_PANEL_X_BYTES;
}

/* Whether a thread a row keeps a GPU busy. */
static bool has_even_rows(const blueprint *plan)
{
    const survey *found = &plan->survey;
    int64_t entries = plan->csr.entries;
    if (found->block > 1 && found->longest / found->block <= found->chain)
        return true;
    return found->block == 1 && found->overflow * LEAST_ENTRIES_AN_OVERFLOW <= entries &&
           found->lane_steps <= MOST_LANE_STEPS_AN_ENTRY * entries;
}

static ambi_status explain(ambi_status built, ambi_matrix **matrix, const char *reason)
{
    if (built == AMBI_OK)
        (*matrix)->format_reason = reason;
    return built;
}

/* The choice rests on the pattern and the type alone, so it is the same on every device and in
 * every run. */
static ambi_status build_by_structure(const request *asked, ambi_matrix **matrix)
{
    const blueprint *plan = &asked->plan;
    ambi_status status = AMBI_ERROR_LIMIT;
    if (is_scattered(plan))
        status = explain(build_as(asked, &panel_format, matrix), matrix,
                         "the matrix is large, and its columns are scattered");
    else if (plan->survey.overflow == 0)
        status = explain(build_as_bands(*asked, matrix), matrix,
                         "the entries lie along diagonals, which need no indices");
    if (status != AMBI_ERROR_LIMIT)
        return status;
    if (has_even_rows(plan))
        return explain(build_as(asked, &jagged_format, matrix), matrix,
                       "the rows are even enough for a thread each, and fill no diagonals");
    return explain(build_as(asked, &csr_format, matrix), matrix,
                   "the rows are too long or too uneven for a thread each");
}

typedef struct trial {
    void *x;
    void *y;
    ambi_matrix *best;
    double least_seconds;
} trial;

static ambi_status time_products(const ambi_matrix *a, const trial *self, int64_t count,
                                 double *seconds)
{
    TRY(stream_finish(a->context->streams.active));
    double began = clock_seconds();
    for (int64_t i = 0; i < count; i++)
        TRY(matrix_multiply(a, (number){1, 0}, self->x, (number){0, 0}, self->y, (control){0}));
    TRY(stream_finish(a->context->streams.active));
    *seconds = (clock_seconds() - began) / (double)count;
    return AMBI_OK;
}

/* The least of a few samples, after a run that loads the kernels. */
static ambi_status time_product(const ambi_matrix *a, const trial *self, double *seconds)
{
    enum { SAMPLES = 3, MOST_PRODUCTS = 100 };
    const double sample_seconds = 1e-3;
    TRY(time_products(a, self, 1, seconds));
    for (int i = 0; i < SAMPLES; i++) {
        double sample = 0;
        int64_t count = (int64_t)fmin(MOST_PRODUCTS, ceil(sample_seconds / *seconds));
        TRY(time_products(a, self, max64(1, count), &sample));
        *seconds = fmin(*seconds, sample);
    }
    return AMBI_OK;
}

/* A format that refuses the matrix, or does not fit beside the best so far, is passed over. */
static ambi_status try_format(const request *asked, const format *how, trial *self)
{
    ambi_matrix *candidate = NULL;
    ambi_status status = build_as(asked, how, &candidate);
    if (status == AMBI_ERROR_LIMIT || (status == AMBI_ERROR_MEMORY && self->best != NULL))
        return AMBI_OK;
    double seconds = INFINITY;
    if (status == AMBI_OK)
        status = time_product(candidate, self, &seconds);
    if (status == AMBI_OK && seconds < self->least_seconds) {
        ambi_matrix *beaten = self->best;
        self->best = candidate;
        self->least_seconds = seconds;
        candidate = beaten;
    }
    ambi_matrix_destroy(candidate);
    return status;
}

static ambi_status try_all(const request *asked, trial *self)
{
    const device_csr *csr = &asked->plan.csr;
    vector_space domain = space_on(asked->context, csr->type, csr->cols);
    TRY(vector_allocate(domain, &self->x));
    TRY(vector_allocate(space_on(asked->context, csr->type, csr->rows), &self->y));
    TRY(vector_fill(domain, (number){1, 0}, self->x));
    for (int i = 0; format_at(i) != NULL; i++)
        TRY(try_format(asked, format_at(i), self));
    return AMBI_OK;
}

static ambi_status build_fastest(const request *asked, ambi_matrix **matrix)
{
    trial self = {.least_seconds = INFINITY};
    ambi_status status = try_all(asked, &self);
    context_release(asked->context, self.x);
    context_release(asked->context, self.y);
    if (status == AMBI_OK)
        *matrix = self.best;
    else
        ambi_matrix_destroy(self.best);
    return explain(status, matrix, "it was the fastest when all were timed");
}

static ambi_status build(request *asked, const char *name, ambi_matrix **matrix)
{
    TRY(survey_take(asked->context, &asked->plan.csr, &asked->plan.survey));
    blueprint_allow_padding(&asked->plan, format_named(name));
    if (format_named(name) != NULL)
        return build_as(asked, format_named(name), matrix);
    return (strcmp(name, "tune") == 0 ? build_fastest : build_by_structure)(asked, matrix);
}

ambi_status matrix_from_device_csr(ambi_context *context, const device_csr *csr,
                                   const option_set *options, ambi_matrix **matrix)
{
    TRY(recording_forbids(context, "making a matrix"));
    request asked = {context, {.csr = *csr}, options->of[OPTION_DICTIONARY].integer != 0};
    ambi_range_push("converting matrices");
    ambi_status status = build(&asked, options->of[OPTION_FORMAT].word, matrix);
    ambi_range_pop();
    return status;
}
