#include "sparse/assembly/terms.h"

#include "base/error.h"
#include "runtime/array.h"
#include "runtime/recording.h"
#include "sparse/assembly/origin.h"

#include <ambi/assembly.h>

#include <inttypes.h>

ROUTINE(assembly_module, assembly_sum_terms, .totals = 0);

static bool may_lose(ambi_type from, ambi_type to)
{
    return (type_is_complex(from) && !type_is_complex(to)) ||
           (!type_is_single(from) && type_is_single(to));
}

static ambi_status run_sum(ambi_context *context, ambi_type term_type,
                           sum_terms_arguments *arguments, int64_t *loss)
{
    const routine *sum = &assembly_sum_terms_routine;
    if (!may_lose(term_type, arguments->type))
        return routine_run(context, sum, term_type, work_of_elements(arguments->entries),
                           &arguments->inspection.control);
    verdict found;
    TRY(inspection_run(context, sum, term_type, arguments->entries, &arguments->inspection,
                       &found));
    *loss = found.first_fault;
    return AMBI_OK;
}

/* Exchanges the terms for the values, of which `loss` tells the first that does not fit. */
static ambi_status sum_terms(ambi_context *context, ambi_type term_type, borrowed *terms,
                             sum_terms_arguments arguments, int64_t *loss)
{
    *loss = NO_FAULT;
    term_map map = arguments.map;
    if (map.order.of == NULL && map.starts.of == NULL && term_type == arguments.type)
        return AMBI_OK;
    borrowed values = {0};
    TRY(borrowed_allocate(context, arguments.entries, type_bytes(arguments.type), &values));
    arguments.terms = terms->pointer;
    arguments.values = values.pointer;
    ambi_status status = run_sum(context, term_type, &arguments, loss);
    borrowed_release(context, terms);
    *terms = values;
    return status;
}

static ambi_status find_row(ambi_context *context, const device_csr *csr, int64_t entry,
                            int64_t *row)
{
    *row = 0;
    for (int64_t high = csr->rows; high - *row > 1;) {
        int64_t middle = *row + (high - *row) / 2;
        int64_t offset = 0;
        TRY(integer_fetch(context, (integers){csr->offsets, .are_wide = true}, middle, &offset));
        *(offset <= entry ? row : &high) = middle;
    }
    return AMBI_OK;
}

static ambi_status refuse_loss(ambi_context *context, const device_csr *csr, ambi_type term_type,
                               int64_t loss)
{
    int64_t entry = loss / LOSS_KINDS;
    int64_t row = 0;
    int64_t column = 0;
    TRY(find_row(context, csr, entry, &row));
    TRY(integer_fetch(context, (integers){csr->columns, .are_wide = false}, entry, &column));
    return host_csr_refuse_loss(row, column, loss % LOSS_KINDS == LOSS_IMAGINARY, term_type,
                                csr->type);
}

ambi_status terms_make_values(ambi_context *context, term_map map, ambi_type term_type,
                              borrowed *terms, device_csr *csr)
{
    sum_terms_arguments arguments = {.entries = csr->entries, .map = map, .type = csr->type};
    int64_t loss = NO_FAULT;
    ambi_status status = sum_terms(context, term_type, terms, arguments, &loss);
    csr->values = terms->pointer;
    TRY(status);
    return loss == NO_FAULT ? AMBI_OK : refuse_loss(context, csr, term_type, loss);
}

ambi_status terms_convert(ambi_context *context, device_csr *csr, ambi_type type)
{
    ambi_type term_type = csr->type;
    borrowed terms = {csr->values, .is_ours = true};
    csr->type = type;
    return terms_make_values(context, (term_map){0}, term_type, &terms, csr);
}

static ambi_status refuse_loss_in(const ambi_matrix *matrix, ambi_type term_type, int64_t loss)
{
    device_csr csr = {0};
    ambi_status status = matrix_to_device_csr(matrix, &csr);
    if (status == AMBI_OK)
        status = refuse_loss(matrix->context, &csr, term_type, loss);
    device_csr_destroy(matrix->context, &csr);
    return status;
}

ambi_status terms_replace_values(ambi_matrix *matrix, ambi_type term_type, borrowed *terms)
{
    sum_terms_arguments arguments = {.entries = matrix->entries, .type = matrix->type};
    if (matrix->origin != NULL) {
        arguments.map = matrix->origin->map;
        TRY(team_require_same(matrix_team(matrix), term_type, "the values' types"));
        TRY(origin_deliver_terms(matrix->origin->delivery, term_type, terms));
    }
    int64_t loss = NO_FAULT;
    TRY(sum_terms(matrix->context, term_type, terms, arguments, &loss));
    if (loss != NO_FAULT)
        return refuse_loss_in(matrix, term_type, loss);
    return matrix_store_values(matrix, terms->pointer);
}

int64_t ambi_matrix_value_count(const ambi_matrix *matrix)
{
    if (matrix == NULL)
        return -1;
    const origin *first = matrix->origin;
    return first != NULL ? first->terms - halo_ghosts(first->delivery) : matrix->entries;
}

static ambi_status check_values(const ambi_matrix *matrix, const ambi_array *values)
{
    if (values->context != matrix->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "the values belong to another context than the matrix");
    TRY(given_check_value_type(values->type));
    if (ambi_array_length(values) != ambi_matrix_value_count(matrix))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "there are %" PRId64 " values, and the matrix takes %" PRId64
                    ": as many as it was first given, or one an entry if it was read, generated, "
                    "converted or computed",
                    ambi_array_length(values), ambi_matrix_value_count(matrix));
    return AMBI_OK;
}

static ambi_status set_values(ambi_matrix *matrix, ambi_array *values, const char *call)
{
    TRY(recording_forbids(matrix->context, call));
    TRY(error_naming(call, check_values(matrix, values)));
    loan lent = array_loan(values, AMBI_DEVICE, AMBI_READ, call);
    TRY(mirror_acquire(&lent, 1));
    borrowed terms = {.pointer = lent.pointer};
    ambi_status status = terms_replace_values(matrix, values->type, &terms);
    borrowed_release(matrix->context, &terms);
    return mirror_release(&lent, 1, status);
}

ambi_status ambi_matrix_set_values(ambi_matrix *matrix, ambi_array *values)
{
    REQUIRE(matrix);
    REQUIRE_ON_ALL(matrix_team(matrix), values);
    return COLLECTIVE(matrix_team(matrix), set_values(matrix, values, __func__));
}
