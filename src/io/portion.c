#include "io/portion.h"

#include "runtime/recording.h"
#include "sparse/spread/rows.h"
#include "sparse/spread/spread.h"

#include <string.h>

enum {
    PORTION_SCOPES = AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX | AMBI_SCOPE_PARTITION |
                     AMBI_SCOPE_FILE | AMBI_SCOPE_FILE_INDICES
};

team *portion_team(const ambi_context *context, const char *options)
{
    option_set parsed;
    bool is_alone = options_parse(options, PORTION_SCOPES, &parsed) == AMBI_OK
                        ? option_is(&parsed, OPTION_PARTITION, "none")
                        : strcasestr(options, "partition=none") != NULL;
    return is_alone ? NULL : context->team;
}

static team *team_of(const portion *self)
{
    return option_is(&self->options, OPTION_PARTITION, "none") ? NULL : self->context->team;
}

ambi_status portion_require_same(const portion *self, const char *name)
{
    return team_require_same(team_of(self), (int64_t)text_digest(name), "the matrices' names");
}

int portion_sharers(const portion *self)
{
    return team_size(team_of(self));
}

/* Nothing is known yet of a node's unknowns. Shares that are multiples of 60 keep them together,
 * for any number of them up to 6. */
static int64_t grain_of(int64_t total, int64_t processes)
{
    enum { LEAST_GRAINS = 4 };
    static const int64_t grains[] = {60, 30, 20, 15, 12, 10, 6, 5, 4, 3, 2};
    for (size_t i = 0; i < COUNT_OF(grains); i++)
        if (total % grains[i] == 0 && total / grains[i] >= LEAST_GRAINS * processes)
            return grains[i];
    return 1;
}

static ambi_status describe(ambi_context *context, int64_t total, ambi_descriptor **made)
{
    partition *owners = NULL;
    TRY(team_require_same(context->team, total, "the matrix's sizes"));
    ambi_status status =
        partition_evenly(context, total, grain_of(total, team_size(context->team)), &owners);
    if (status == AMBI_OK)
        status = descriptor_from_partition(owners, 0, made);
    partition_destroy(owners);
    return status;
}

ambi_status portion_divide(portion *self, int64_t rows, int64_t cols, range *own)
{
    *own = (range){0, rows};
    if (option_is(&self->options, OPTION_PARTITION, "none"))
        return AMBI_OK;
    TRY(describe(self->context, rows, &self->rows));
    TRY(describe(self->context, cols, &self->cols));
    const partition *owners = descriptor_owners(self->rows);
    *own = (range){owners->first, owners->first + owners->count};
    return AMBI_OK;
}

static ambi_status build(portion *self, const option_set *options, ambi_matrix **matrix)
{
    halo *columns = NULL;
    ambi_status status = AMBI_OK;
    if (team_of(self) != NULL)
        status = rows_place_columns(descriptor_owners(self->cols), NULL, &self->csr, &columns);
    layout lay = columns != NULL ? layout_of(self->rows, columns) : (layout){0};
    if (status == AMBI_OK)
        status = matrix_create(self->context, &self->csr, lay, options, matrix);
    halo_destroy(columns);
    host_csr_destroy(&self->csr);
    TRY(status);
    return self->rows != NULL ? matrix_describe(*matrix, self->rows, self->cols) : AMBI_OK;
}

static ambi_status build_by_graph(portion *self, ambi_matrix **matrix)
{
    option_set plain;
    ambi_matrix *in_blocks = NULL;
    ambi_descriptor *cut = NULL;
    TRY(options_parse("dictionary=0", AMBI_SCOPE_MATRIX, &plain));
    ambi_status status = build(self, &plain, &in_blocks);
    if (status == AMBI_OK)
        status = descriptor_from_graph(in_blocks, &cut);
    if (status == AMBI_OK)
        status = matrix_redistribute(in_blocks, cut, cut, &self->options, matrix);
    ambi_descriptor_destroy(cut);
    ambi_matrix_destroy(in_blocks);
    return status;
}

static ambi_status load(portion *self, const char *source,
                        ambi_status (*fill)(portion *, const char *), ambi_matrix **matrix)
{
    TRY(recording_forbids(self->context, "making a matrix"));
    TRY(team_require_same_options(team_of(self), &self->options));
    TRY(fill(self, source));
    TRY(team_require_same(team_of(self), self->csr.type, "the files' types"));
    bool is_cut = team_of(self) != NULL && option_is(&self->options, OPTION_PARTITION, "metis");
    return is_cut ? build_by_graph(self, matrix) : build(self, &self->options, matrix);
}

ambi_status portion_load(ambi_context *context, const char *source, const char *options,
                         ambi_status (*fill)(portion *self, const char *source),
                         ambi_matrix **matrix)
{
    portion self = {.context = context};
    team *everyone = portion_team(context, options);
    ambi_status status = options_parse(options, PORTION_SCOPES, &self.options);
    status = COLLECTIVE(everyone, status == AMBI_OK ? load(&self, source, fill, matrix) : status);
    host_csr_destroy(&self.csr);
    ambi_descriptor_destroy(self.rows);
    ambi_descriptor_destroy(self.cols);
    return matrix_deliver(matrix, status);
}
