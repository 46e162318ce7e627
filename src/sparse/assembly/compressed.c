/* Matrices from CSR and CSC, whose rows or columns are here called lines. CSR with rising rows is
 * the pattern already, and is read where it lies if its columns are 32-bit and count from 0. */
#include "base/common.h"
#include "base/error.h"
#include "sparse/assembly/draft.h"

#include <ambi/assembly.h>

#include <inttypes.h>

typedef struct compressed {
    bool is_by_column;
    ambi_type index_type;
    const void *offsets;
    const void *indices;
    const void *values;
} compressed;

/* The draft's inputs: the user's array that is being read, and the lines as device_csr has them. */
enum { INPUT_GIVEN, INPUT_OFFSETS, INPUT_INDICES };

static totals audit_share(const void *packed, share own)
{
    const device_csr *lines = &((const audit_arguments *)packed)->lines;
    const int32_t *indices = lines->columns;
    int64_t outside = 0;
    int64_t descents = 0;
    span entries = share_elements(own, lines->entries);
    for (int64_t k = entries.begin; k < entries.end; k++)
        outside += audit_is_outside(lines, indices[k]);
    for (int64_t k = max64(1, entries.begin); k < entries.end; k++)
        descents += indices[k] <= indices[k - 1];
    span part = share_elements(own, lines->rows);
    for (int64_t line = part.begin; line < part.end; line++)
        descents -= audit_line_descends(lines, line);
    return (totals){{[AUDIT_OUTSIDE] = (double)outside, [AUDIT_INNER_DESCENTS] = (double)descents}};
}

INDEX_ROUTINE(assembly_widen_offsets, .totals = 0);
INDEX_ROUTINE(assembly_narrow_indices, .totals = 0);
INDEX_ROUTINE(assembly_find_outside, .totals = 0);
INDEX_ROUTINE(assembly_audit, .cpu_untyped = audit_share, .totals = AUDIT_TOTALS);
INDEX_ROUTINE(assembly_line_keys, .totals = 0);

static const char *indices_name(const compressed *given)
{
    return given->is_by_column ? "row_indices" : "columns";
}

static ambi_status refuse_offset(ambi_context *context, const offsets_arguments *given, int64_t i)
{
    int64_t offset = 0;
    TRY(integer_fetch(context, given->given, i, &offset));
    if (i == 0)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "offsets[0] is %" PRId64 ", and must be the option base, which is %" PRId64,
                    offset, given->base);
    int64_t before = 0;
    TRY(integer_fetch(context, given->given, i - 1, &before));
    return FAIL(AMBI_ERROR_ARGUMENT,
                "offsets[%" PRId64 "] is %" PRId64 ", less than the %" PRId64 " before it", i,
                offset, before);
}

/* Sets the lines' offsets and entries. */
static ambi_status take_offsets(draft *self, const compressed *given, device_csr *lines)
{
    ambi_context *context = self->context;
    borrowed *original = &self->inputs[INPUT_GIVEN];
    int64_t count = lines->rows + 1;
    TRY(borrow_to_read(context, user_array_of("offsets", given->offsets, count, given->index_type),
                       original));
    TRY(borrowed_allocate(context, count, sizeof *lines->offsets, &self->inputs[INPUT_OFFSETS]));
    lines->offsets = self->inputs[INPUT_OFFSETS].pointer;
    offsets_arguments arguments = {.lines = lines->rows,
                                   .base = self->options.of[OPTION_BASE].integer,
                                   .given = {original->pointer, given->index_type == AMBI_I64},
                                   .offsets = lines->offsets};
    verdict found;
    TRY(inspection_run(context, &assembly_widen_offsets_routine, self->term_type, count,
                       &arguments.inspection, &found));
    if (found.first_fault != NO_FAULT)
        return refuse_offset(context, &arguments, found.first_fault);
    borrowed_release(context, original);
    lines->entries = found.total;
    return AMBI_OK;
}

static ambi_status refuse_outside(const draft *self, const compressed *given,
                                  indices_arguments *indices)
{
    verdict found;
    TRY(inspection_run(self->context, &assembly_find_outside_routine, self->term_type,
                       indices->count, &indices->inspection, &found));
    return given_refuse_index_at(self->context, indices_name(given), indices->given,
                                 found.first_fault, indices->along,
                                 given->is_by_column ? "rows" : "columns");
}

static ambi_status narrow_indices(draft *self, indices_arguments *indices)
{
    borrowed *narrow = &self->inputs[INPUT_INDICES];
    if (!indices->given.are_wide && indices->along.base == 0) {
        *narrow = self->inputs[INPUT_GIVEN];
        self->inputs[INPUT_GIVEN] = (borrowed){0};
        return AMBI_OK;
    }
    TRY(borrowed_allocate(self->context, indices->count, sizeof *indices->narrow, narrow));
    indices->narrow = narrow->pointer;
    return routine_run(self->context, &assembly_narrow_indices_routine, self->term_type,
                       work_of_elements(indices->count), &indices->inspection.control);
}

/* Sets the lines' indices, and tells whether they rise strictly within each line. */
static ambi_status take_indices(draft *self, const compressed *given, device_csr *lines, bool *rise)
{
    user_array array =
        user_array_of(indices_name(given), given->indices, lines->entries, given->index_type);
    borrowed *original = &self->inputs[INPUT_GIVEN];
    TRY(borrow_to_read(self->context, array, original));
    indices_arguments indices = {.count = lines->entries,
                                 .along = {self->options.of[OPTION_BASE].integer, lines->cols},
                                 .given = {original->pointer, given->index_type == AMBI_I64}};
    TRY(narrow_indices(self, &indices));
    lines->columns = self->inputs[INPUT_INDICES].pointer;

    audit_arguments audit = {.lines = *lines};
    totals counted;
    TRY(routine_reduce(self->context, &assembly_audit_routine, self->term_type,
                       work_of_elements(max64(lines->entries, lines->rows)), &audit.control,
                       &counted));
    if (counted.of[AUDIT_OUTSIDE] != 0)
        return refuse_outside(self, given, &indices);
    borrowed_release(self->context, original);
    *rise = counted.of[AUDIT_INNER_DESCENTS] == 0;
    return AMBI_OK;
}

static void keep_lines(draft *self, const device_csr *lines)
{
    self->entries = self->origin.terms = lines->entries;
    self->offsets = self->inputs[INPUT_OFFSETS];
    self->columns = self->inputs[INPUT_INDICES];
    self->inputs[INPUT_OFFSETS] = self->inputs[INPUT_INDICES] = (borrowed){0};
}

static ambi_status merge_lines(draft *self, const device_csr *lines, bool is_by_column)
{
    TRY(draft_allocate_keys(self, lines->entries));
    line_keys_arguments arguments = {
        .keys = self->keys, .lines = *lines, .lines_are_columns = is_by_column};
    TRY(routine_each(self->context, &assembly_line_keys_routine, self->term_type,
                     divide_up(lines->entries, KEYS_PER_THREAD), &arguments.control));
    return draft_merge(self, is_by_column);
}

static ambi_status assemble(draft *self, const compressed *given, ambi_matrix **matrix)
{
    device_csr lines = {.rows = given->is_by_column ? self->cols : self->rows,
                        .cols = given->is_by_column ? self->rows : self->cols};
    TRY(take_offsets(self, given, &lines));
    if (lines.entries > 0 && (given->indices == NULL || given->values == NULL))
        return FAIL(AMBI_ERROR_ARGUMENT, "the matrix has entries, but %s or values is NULL",
                    indices_name(given));
    bool rise = false;
    TRY(take_indices(self, given, &lines, &rise));
    if (rise && !given->is_by_column)
        keep_lines(self, &lines);
    else
        TRY(merge_lines(self, &lines, given->is_by_column));
    return draft_finish(self, given->values, matrix);
}

static ambi_status from_compressed(draft self, compressed given, const char *options,
                                   ambi_matrix **matrix)
{
    TRY(given_check_index_type(given.index_type));
    TRY(options_parse(options, ASSEMBLY_SCOPES, &self.options));
    TRY(draft_begin(&self));
    return draft_end(&self, assemble(&self, &given, matrix), matrix);
}

ambi_status ambi_matrix_from_csr(ambi_context *context, int64_t rows, int64_t cols,
                                 ambi_type index_type, const void *offsets, const void *columns,
                                 ambi_type value_type, const void *values, const char *options,
                                 ambi_matrix **matrix)
{
    REQUIRE(matrix);
    *matrix = NULL;
    REQUIRE(context);
    REQUIRE(offsets);
    compressed given = {.is_by_column = false, index_type, offsets, columns, values};
    return from_compressed((draft){context, rows, cols, .term_type = value_type}, given, options,
                           matrix);
}

ambi_status ambi_matrix_from_csc(ambi_context *context, int64_t rows, int64_t cols,
                                 ambi_type index_type, const void *offsets, const void *row_indices,
                                 ambi_type value_type, const void *values, const char *options,
                                 ambi_matrix **matrix)
{
    REQUIRE(matrix);
    *matrix = NULL;
    REQUIRE(context);
    REQUIRE(offsets);
    compressed given = {.is_by_column = true, index_type, offsets, row_indices, values};
    return from_compressed((draft){context, rows, cols, .term_type = value_type}, given, options,
                           matrix);
}
