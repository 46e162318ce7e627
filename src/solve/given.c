/* The vectors that users give with a matrix. */
#include "base/error.h"
#include "runtime/recording.h"
#include "solve/arguments.h"
#include "sparse/matrix.h"
#include "sparse/operands.h"

#include <ambi/solver.h>

#include <inttypes.h>

ROUTINE(solve_module, given_copy, .totals = 0);
ROUTINE(solve_module, given_rigid_modes, .totals = 0);

static ambi_status check_matrix(const ambi_matrix *a, int side, const char *call)
{
    TRY(recording_forbids(a->context, call));
    int64_t rows = ambi_matrix_rows(a);
    if (matrix_total_rows(a) != matrix_total_cols(a))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s needs a square matrix, and this one is %" PRId64 " by %" PRId64, call,
                    matrix_total_rows(a), matrix_total_cols(a));
    TRY(matrix_require_aligned(a, call));
    if (side < 1 || side > MOST_GIVEN_VECTORS || rows % side != 0)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: a node cannot have %d unknowns; give 1 to %d, which divides the %" PRId64
                    " rows",
                    call, side, MOST_GIVEN_VECTORS, rows);
    return AMBI_OK;
}

static ambi_status forget(const ambi_matrix *a, given_vectors *held)
{
    context_release(a->context, held->values);
    *held = (given_vectors){0};
    return AMBI_OK;
}

/* Replaces `held` with what the kernel makes of the operand. */
static ambi_status take(const ambi_matrix *a, const routine *kernel, given_arguments job,
                        operand from, int side, given_vectors *held, const char *call)
{
    operands v = {.of = {from}};
    TRY(operands_acquire(&v, call));
    job.from = v.pointers[0];
    ambi_status status = vector_allocate(space_on(a->context, a->type, job.n * job.count), &job.to);
    if (status == AMBI_OK)
        status = routine_each(a->context, kernel, a->type, job.n, &job.control);
    status = operands_release(&v, status);
    if (status == AMBI_OK)
        status = team_require_same(matrix_team(a), job.count * (MOST_GIVEN_VECTORS + 1) + side,
                                   "the vectors given");
    context_release(a->context, status == AMBI_OK ? held->values : job.to);
    if (status == AMBI_OK)
        *held = (given_vectors){job.to, job.count, side};
    return status;
}

static ambi_status take_vectors(const ambi_matrix *a, int side, ambi_array *vectors,
                                given_vectors *held, const char *call)
{
    TRY(check_matrix(a, side, call));
    if (vectors == NULL)
        return forget(a, held);
    int64_t own = ambi_array_length(vectors) / max64(ambi_matrix_rows(a), 1);
    const ambi_shape *shape = &vectors->shape;
    int64_t rows = ambi_matrix_rows(a);
    int64_t length = ambi_array_length(vectors);
    int64_t count = own;
    TRY(team_greatest(matrix_team(a), &count));
    if (rows > 0 && own * rows == length && own != count)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: this process gives %" PRId64 " vectors, and another %" PRId64, call, own,
                    count);
    if (count * rows != length || shape->rank > 2 ||
        (shape->rank == 2 && shape->extents[0] != rows))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: an array of rank %d, %" PRId64 " rows and %" PRId64
                    " elements does not hold vectors of %" PRId64,
                    call, shape->rank, shape->extents[0], length, rows);
    if (count > MOST_GIVEN_VECTORS)
        return FAIL(AMBI_ERROR_LIMIT, "%s takes at most %d vectors, not %" PRId64, call,
                    MOST_GIVEN_VECTORS, count);
    bool is_by_rows = shape->rank == 2 && shape->order == AMBI_ROW_MAJOR;
    given_arguments job = {.n = rows,
                           .count = (int)count,
                           .step = is_by_rows ? (strides){count, 1} : (strides){1, rows}};
    operand from = {"vectors", vectors, space_on(a->context, a->type, length), AMBI_READ};
    return take(a, &given_copy_routine, job, from, side, held, call);
}

typedef ambi_status taker(const ambi_matrix *a, int side, ambi_array *given, given_vectors *held,
                          const char *call);

/* NULL takes the vectors back if all processes say so. From one with no rows it may also mean none.
 */
static ambi_status give(taker *take_given, const ambi_matrix *a, int side, ambi_array *given,
                        given_vectors *held, const char *call)
{
    int64_t givers = given != NULL;
    TRY(team_total(matrix_team(a), &givers));
    if (given != NULL || givers == 0)
        return take_given(a, side, given, held, call);
    if (ambi_matrix_rows(a) > 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: the array is NULL here, and not on all processes",
                    call);
    ambi_array *none = NULL;
    TRY(ambi_array_create(a->context, take_given == take_vectors ? a->type : AMBI_F64, 0, &none));
    ambi_status status = take_given(a, side, none, held, call);
    ambi_array_destroy(none);
    return status;
}

ambi_status ambi_matrix_set_null_space(ambi_matrix *a, ambi_array *vectors)
{
    REQUIRE(a);
    return COLLECTIVE(matrix_team(a), give(take_vectors, a, 1, vectors, &a->null_space, __func__));
}

ambi_status ambi_matrix_set_near_null_space(ambi_matrix *a, int block_size, ambi_array *vectors)
{
    REQUIRE(a);
    return COLLECTIVE(matrix_team(a),
                      give(take_vectors, a, block_size, vectors, &a->near_null_space, __func__));
}

/* The body turns about its first node, so that one far from the origin loses no digits. An array
 * that does not fit is refused later. */
static ambi_status find_centre(const ambi_matrix *a, ambi_array *coordinates, given_arguments *job)
{
    ambi_type type = job->is_single ? AMBI_F32 : AMBI_F64;
    bool has_first = job->n > 0 && space_first(matrix_range(a)) == 0;
    if (has_first && coordinates->type == type && ambi_array_length(coordinates) == job->n) {
        scalar_value first[2];
        TRY(ambi_array_read(coordinates, 0, job->dimensions, first));
        for (int along = 0; along < job->dimensions; along++)
            job->centre[along] = number_load(type, first, along).re;
    }
    return team_sum(matrix_team(a), job->centre, job->dimensions);
}

static ambi_status take_coordinates(const ambi_matrix *a, int dimensions, ambi_array *coordinates,
                                    given_vectors *held, const char *call)
{
    if (dimensions != 2 && dimensions != 3)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: a body has 2 or 3 dimensions, not %d", call,
                    dimensions);
    TRY(check_matrix(a, dimensions, call));
    if (coordinates == NULL)
        return forget(a, held);
    const ambi_shape *shape = &coordinates->shape;
    int fastest = shape->order == AMBI_ROW_MAJOR ? shape->rank - 1 : 0;
    if (shape->rank > 1 && shape->extents[fastest] != dimensions)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: a node's %d coordinates must lie side by side, and the array's fastest "
                    "index runs over %" PRId64,
                    call, dimensions, shape->extents[fastest]);
    given_arguments job = {.n = ambi_matrix_rows(a),
                           .count = dimensions * (dimensions + 1) / 2,
                           .dimensions = dimensions,
                           .is_single = coordinates->type == AMBI_F32};
    vector_space space = space_on(a->context, job.is_single ? AMBI_F32 : AMBI_F64, job.n);
    TRY(find_centre(a, coordinates, &job));
    return take(a, &given_rigid_modes_routine, job,
                (operand){"coordinates", coordinates, space, AMBI_READ}, dimensions, held, call);
}

ambi_status ambi_matrix_set_coordinates(ambi_matrix *a, int dimensions, ambi_array *coordinates)
{
    REQUIRE(a);
    return COLLECTIVE(matrix_team(a), give(take_coordinates, a, dimensions, coordinates,
                                           &a->near_null_space, __func__));
}
