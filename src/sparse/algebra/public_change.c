/* The public calls that change a matrix's values. Each works on a copy in CSR, and stores the
 * values only once all is well. */
#include "base/common.h"
#include "base/error.h"
#include "runtime/recording.h"
#include "sparse/algebra/dirichlet.h"
#include "sparse/algebra/scale.h"
#include "sparse/matrix.h"
#include "sparse/operands.h"

#include <ambi/algebra.h>

#include <inttypes.h>
#include <math.h>

typedef struct change {
    ambi_matrix *matrix;
    device_csr copy;
    operands arrays;
    void *pointers[MAX_OPERANDS]; /* one for each operand given, and NULL if it has no array */
} change;

/* If it succeeds, change_end must follow. */
static ambi_status change_begin(change *self, ambi_matrix *matrix,
                                const operand given[MAX_OPERANDS], const char *call)
{
    *self = (change){.matrix = matrix};
    TRY(recording_forbids(matrix->context, call));
    for (int i = 0, present = 0; i < MAX_OPERANDS; i++)
        if (given[i].array != NULL)
            self->arrays.of[present++] = given[i];
    TRY(operands_acquire(&self->arrays, call));
    for (int i = 0, present = 0; i < MAX_OPERANDS; i++)
        if (given[i].array != NULL)
            self->pointers[i] = self->arrays.pointers[present++];
    ambi_status status = matrix_to_device_csr(matrix, &self->copy);
    if (status == AMBI_OK)
        return AMBI_OK;
    device_csr_destroy(matrix->context, &self->copy);
    return operands_release(&self->arrays, status);
}

static ambi_status change_end(change *self, ambi_status outcome)
{
    device_csr_destroy(self->matrix->context, &self->copy);
    return operands_release(&self->arrays, outcome);
}

/* Stores the copy's values if `outcome` is a success. */
static ambi_status change_store(change *self, ambi_status outcome)
{
    return outcome == AMBI_OK ? matrix_store_values(self->matrix, self->copy.values) : outcome;
}

static ambi_status scale(number alpha, ambi_matrix *a, const char *call)
{
    change c;
    TRY(change_begin(&c, a, (operand[MAX_OPERANDS]){{0}}, call));
    return change_end(&c, change_store(&c, csr_scale(a->context, alpha, &c.copy)));
}

ambi_status ambi_matrix_scale(double alpha, ambi_matrix *a)
{
    REQUIRE(a);
    return COLLECTIVE(matrix_team(a), scale(factor_of(a->type, alpha), a, __func__));
}

ambi_status ambi_matrix_scale_general(const void *alpha, ambi_matrix *a)
{
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), alpha);
    return COLLECTIVE(matrix_team(a), scale(number_load(a->type, alpha, 0), a, __func__));
}

static ambi_status scale_by_vectors(change *c, const void *left, const void *right)
{
    const ambi_matrix *a = c->matrix;
    void *extended = NULL;
    TRY(team_require_same(matrix_team(a), right != NULL, "the factors given"));
    ambi_status status = halo_extend(right != NULL ? a->layout.columns : NULL, right,
                                     type_bytes(a->type), &extended);
    if (status == AMBI_OK)
        status =
            csr_scale_rows_cols(a->context, left, &c->copy, extended != NULL ? extended : right);
    context_release(a->context, extended);
    return status;
}

static ambi_status scale_rows_cols(ambi_array *left, ambi_matrix *a, ambi_array *right,
                                   const char *call)
{
    operand given[MAX_OPERANDS] = {{"left", left, matrix_range(a), AMBI_READ},
                                   {"right", right, matrix_domain(a), AMBI_READ}};
    change c;
    TRY(change_begin(&c, a, given, call));
    return change_end(&c, change_store(&c, scale_by_vectors(&c, c.pointers[0], c.pointers[1])));
}

ambi_status ambi_matrix_scale_rows_cols(ambi_array *left, ambi_matrix *a, ambi_array *right)
{
    REQUIRE(a);
    return COLLECTIVE(matrix_team(a), scale_rows_cols(left, a, right, __func__));
}

static ambi_status add_diagonal(number alpha, ambi_array *d, ambi_matrix *a, const char *call)
{
    TRY(matrix_require_aligned(a, call));
    vector_space space =
        space_on(a->context, a->type, min64(ambi_matrix_rows(a), ambi_matrix_cols(a)));
    operand given[MAX_OPERANDS] = {{"d", d, space, input_access(alpha)}};
    change c;
    TRY(change_begin(&c, a, given, call));
    ambi_status status = csr_add_diagonal(a->context, alpha, c.pointers[0], &c.copy);
    return change_end(&c, change_store(&c, status));
}

ambi_status ambi_matrix_add_diagonal(double alpha, ambi_array *d, ambi_matrix *a)
{
    REQUIRE(a);
    return COLLECTIVE(matrix_team(a), add_diagonal(factor_of(a->type, alpha), d, a, __func__));
}

ambi_status ambi_matrix_add_diagonal_general(const void *alpha, ambi_array *d, ambi_matrix *a)
{
    REQUIRE(a);
    REQUIRE_ON_ALL(matrix_team(a), alpha);
    return COLLECTIVE(matrix_team(a), add_diagonal(number_load(a->type, alpha, 0), d, a, __func__));
}

/* The matrix's values cannot be put back once they are stored, so b goes first, and can. */
static ambi_status impose_undoably(change *c, const dirichlet_conditions *conditions, void *b,
                                   void *old_b)
{
    vector_space space = matrix_range(c->matrix);
    TRY(vector_copy(space, b, old_b));
    ambi_status status =
        change_store(c, csr_impose_dirichlet(space.context, conditions, &c->copy, b));
    if (status != AMBI_OK)
        TRY(vector_copy(space, old_b, b));
    return status;
}

static ambi_status impose(change *c, const dirichlet_conditions *conditions, void *b)
{
    vector_space space = matrix_range(c->matrix);
    if (b == NULL)
        return change_store(c, csr_impose_dirichlet(space.context, conditions, &c->copy, NULL));
    void *old_b = NULL;
    TRY(vector_allocate(space, &old_b));
    ambi_status status = impose_undoably(c, conditions, b, old_b);
    context_release(space.context, old_b);
    return status;
}

static ambi_status check_dirichlet(ambi_dirichlet_kind kind, const ambi_array *indices,
                                   double diagonal, const ambi_matrix *a, const char *call)
{
    TRY(matrix_require_whole(a, call));
    if ((unsigned)kind > AMBI_DIRICHLET_ROWS)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %d is not an ambi_dirichlet_kind", call, (int)kind);
    if (indices->type != AMBI_I32 && indices->type != AMBI_I64)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: indices is of type %s, and must be i32 or i64", call,
                    ambi_type_name(indices->type));
    if (ambi_matrix_rows(a) != ambi_matrix_cols(a))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: a is %" PRId64 " by %" PRId64 ", and must be square",
                    call, ambi_matrix_rows(a), ambi_matrix_cols(a));
    if (!isfinite(type_is_single(a->type) ? (float)diagonal : diagonal))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: the diagonal is %g, and must be finite in %s", call,
                    diagonal, ambi_type_name(a->type));
    return AMBI_OK;
}

ambi_status ambi_matrix_dirichlet(ambi_dirichlet_kind kind, ambi_array *indices, ambi_array *g,
                                  double diagonal, const char *options, ambi_matrix *a,
                                  ambi_array *b)
{
    REQUIRE(indices);
    REQUIRE(a);
    TRY(check_dirichlet(kind, indices, diagonal, a, __func__));
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_INDICES, &parsed));
    int64_t count = ambi_array_length(indices);
    operand given[MAX_OPERANDS] = {
        {"indices", indices, space_on(a->context, indices->type, count), AMBI_READ},
        {"g", g, space_on(a->context, a->type, count), b != NULL ? AMBI_READ : 0},
        {"b", b, matrix_range(a), AMBI_READ_WRITE},
    };
    change c;
    TRY(change_begin(&c, a, given, __func__));
    dirichlet_conditions conditions = {
        .count = count,
        .indices = {c.pointers[0], indices->type == AMBI_I64},
        .base = parsed.of[OPTION_BASE].integer,
        .g = c.pointers[1],
        .diagonal = diagonal,
        .clears_columns = kind == AMBI_DIRICHLET_ROWS_AND_COLUMNS,
    };
    return change_end(&c, impose(&c, &conditions, c.pointers[2]));
}
