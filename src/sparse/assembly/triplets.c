/* Matrices from triplets. */
#include "base/error.h"
#include "sparse/assembly/draft.h"

#include <ambi/assembly.h>

#include <inttypes.h>

INDEX_ROUTINE(assembly_triplet_keys, .totals = 0);

typedef struct triplet_arrays {
    int64_t count;
    ambi_type index_type;
    const void *indices[2];
    const void *values;
} triplet_arrays;

static const char *const names[2] = {"row_indices", "column_indices"};

static ambi_status refuse(ambi_context *context, const triplet_keys_arguments *given, int64_t fault)
{
    int64_t which = fault % 2;
    return given_refuse_index_at(context, names[which], given->given[which], fault / 2,
                                 given->along[which], which == 0 ? "rows" : "columns");
}

static ambi_status assemble(draft *self, const triplet_arrays *given, ambi_matrix **matrix)
{
    int64_t base = self->options.of[OPTION_BASE].integer;
    triplet_keys_arguments arguments = {.along = {{base, self->rows}, {base, self->cols}}};
    for (int i = 0; i < 2; i++) {
        user_array array =
            user_array_of(names[i], given->indices[i], given->count, given->index_type);
        TRY(borrow_to_read(self->context, array, &self->inputs[i]));
        arguments.given[i] = (integers){self->inputs[i].pointer, given->index_type == AMBI_I64};
    }
    TRY(draft_allocate_keys(self, given->count));
    arguments.keys = self->keys;
    verdict found;
    TRY(inspection_run(self->context, &assembly_triplet_keys_routine, self->term_type, given->count,
                       &arguments.inspection, &found));
    if (found.first_fault != NO_FAULT)
        return refuse(self->context, &arguments, found.first_fault);
    TRY(draft_merge(self, false));
    return draft_finish(self, given->values, matrix);
}

ambi_status ambi_matrix_from_triplets(ambi_context *context, int64_t rows, int64_t cols,
                                      int64_t count, ambi_type index_type, const void *row_indices,
                                      const void *column_indices, ambi_type value_type,
                                      const void *values, const char *options, ambi_matrix **matrix)
{
    REQUIRE(matrix);
    *matrix = NULL;
    REQUIRE(context);
    if (count < 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "there cannot be %" PRId64 " triplets", count);
    if (count > 0) {
        REQUIRE(row_indices);
        REQUIRE(column_indices);
        REQUIRE(values);
    }
    TRY(given_check_index_type(index_type));
    draft self = {.context = context, .rows = rows, .cols = cols, .term_type = value_type};
    TRY(options_parse(options, ASSEMBLY_SCOPES, &self.options));
    TRY(draft_begin(&self));
    triplet_arrays given = {count, index_type, {row_indices, column_indices}, values};
    return draft_end(&self, assemble(&self, &given, matrix), matrix);
}
