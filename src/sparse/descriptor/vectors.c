/* The public calls on distributed vectors that stay on the device: halos and sums. */
#include "base/common.h"
#include "sparse/descriptor/descriptor.h"
#include "sparse/operands.h"

/* One sum tells whether all are at the mean. A process with no indices cannot tell the width, and
 * does not need it. */
static ambi_status check_alike(const ambi_descriptor *self, bool has_any, ambi_type type,
                               size_t bytes, const char *call)
{
    enum { VOICES, SERIAL, TYPE, BYTES, FACTS };
    double own[FACTS] = {1, (double)self->serial, type, (double)bytes};
    double sums[FACTS];
    for (int i = 0; i < FACTS; i++)
        sums[i] = has_any ? own[i] : 0;
    TRY(team_sum(self->context->team, sums, FACTS));
    for (int i = SERIAL; has_any && i < FACTS; i++)
        if (sums[VOICES] * own[i] != sums[i])
            return FAIL(AMBI_ERROR_ARGUMENT, "%s: the %s differ between processes, and must not",
                        call,
                        i == SERIAL ? "descriptors" : "types or the numbers of values an index");
    return AMBI_OK;
}

static ambi_status move_halo(const ambi_descriptor *self, ambi_array *array, bool adds,
                             const char *call)
{
    int64_t places = descriptor_owners(self)->count + self->halo->count;
    int64_t width = max64(1, ambi_array_length(array) / max64(places, 1));
    size_t bytes = (size_t)width * array->element_bytes;
    if (adds)
        TRY(operand_check_scalar(array, call));
    vector_space space = space_on(self->context, array->type, places * width);
    operands v = {.of = {{"the array", array, space, AMBI_READ_WRITE}}};
    TRY(operands_acquire(&v, call));
    ambi_status status = check_alike(self, places > 0, array->type, bytes, call);
    if (status == AMBI_OK)
        status = adds ? halo_accumulate(self->halo, v.pointers[0], array->type, width)
                      : halo_exchange(self->halo, v.pointers[0], bytes);
    return operands_release(&v, status);
}

ambi_status ambi_descriptor_exchange(const ambi_descriptor *descriptor, ambi_array *array)
{
    REQUIRE(descriptor);
    REQUIRE_ON_ALL(descriptor->context->team, array);
    return COLLECTIVE(descriptor->context->team, move_halo(descriptor, array, false, __func__));
}

ambi_status ambi_descriptor_accumulate(const ambi_descriptor *descriptor, ambi_array *array)
{
    REQUIRE(descriptor);
    REQUIRE_ON_ALL(descriptor->context->team, array);
    return COLLECTIVE(descriptor->context->team, move_halo(descriptor, array, true, __func__));
}

static vector_space space_of(const ambi_descriptor *self, const ambi_array *x)
{
    const partition *owners = descriptor_owners(self);
    return (vector_space){self->context, x->type, owners->count, owners};
}

/* The result is stored as a scalar of `type`. */
static ambi_status dot(const ambi_descriptor *self, ambi_array *x, ambi_array *y, ambi_type type,
                       void *result, const char *call)
{
    TRY(operand_check_scalar(x, call));
    if (type_is_complex(x->type) && !type_is_complex(type))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: x is complex; use %s_general", call, call);
    vector_space space = space_of(self, x);
    operands v = {.of = {{"x", x, space, AMBI_READ}, {"y", y, space, AMBI_READ}}};
    TRY(operands_acquire(&v, call));
    number sum = {0, 0};
    TRY(operands_release(&v, vector_dot(space, v.pointers[0], v.pointers[1], &sum)));
    number_store(type, result, 0, sum);
    return AMBI_OK;
}

ambi_status ambi_descriptor_dot(const ambi_descriptor *descriptor, ambi_array *x, ambi_array *y,
                                double *result)
{
    REQUIRE(descriptor);
    team *everyone = descriptor->context->team;
    REQUIRE_ON_ALL(everyone, x);
    REQUIRE_ON_ALL(everyone, y);
    REQUIRE_ON_ALL(everyone, result);
    return COLLECTIVE(everyone, dot(descriptor, x, y, AMBI_F64, result, __func__));
}

ambi_status ambi_descriptor_dot_general(const ambi_descriptor *descriptor, ambi_array *x,
                                        ambi_array *y, void *result)
{
    REQUIRE(descriptor);
    team *everyone = descriptor->context->team;
    REQUIRE_ON_ALL(everyone, x);
    REQUIRE_ON_ALL(everyone, y);
    REQUIRE_ON_ALL(everyone, result);
    return COLLECTIVE(everyone, dot(descriptor, x, y, x->type, result, __func__));
}

static ambi_status measure(const ambi_descriptor *self, ambi_array *x, ambi_norm norm,
                           double *result, const char *call)
{
    TRY(operand_check_scalar(x, call));
    if ((unsigned)norm > AMBI_NORM_2)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %d is not an ambi_norm", call, (int)norm);
    vector_space space = space_of(self, x);
    operands v = {.of = {{"x", x, space, AMBI_READ}}};
    TRY(operands_acquire(&v, call));
    return operands_release(&v, vector_norm(space, v.pointers[0], norm, result));
}

ambi_status ambi_descriptor_norm(const ambi_descriptor *descriptor, ambi_array *x, ambi_norm norm,
                                 double *result)
{
    REQUIRE(descriptor);
    team *everyone = descriptor->context->team;
    REQUIRE_ON_ALL(everyone, x);
    REQUIRE_ON_ALL(everyone, result);
    return COLLECTIVE(everyone, measure(descriptor, x, norm, result, __func__));
}
