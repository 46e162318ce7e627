#include "sparse/vector/vector.h"

#include "base/error.h"
#include "sparse/vector/arguments.h"

#include <math.h>

ROUTINE_WITH_CPU(sparse_module, vector_fill, .totals = 0);
ROUTINE_WITH_CPU(sparse_module, vector_scale, .totals = 0);
ROUTINE_WITH_CPU(sparse_module, vector_axpby, .totals = 0);
ROUTINE_WITH_CPU(sparse_module, vector_multiply, .totals = 0);
ROUTINE_WITH_CPU(sparse_module, vector_dot, .totals = 2);
ROUTINE_WITH_CPU(sparse_module, vector_norm1, .totals = 1);
ROUTINE_WITH_CPU(sparse_module, vector_norm2, .totals = 3);
ROUTINE_WITH_CPU(sparse_module, vector_norm_max, .totals = 1, .keeps_max = true);

ambi_status vector_allocate(vector_space space, void **x)
{
    return context_allocate(space.context, AMBI_MEMORY_DEVICE, space.length, type_bytes(space.type),
                            x);
}

ambi_status vector_run(vector_space space, const routine *kernel, control *arguments)
{
    return routine_run(space.context, kernel, space.type, work_of_elements(space.length),
                       arguments);
}

static ambi_status map(vector_space space, const routine *kernel, number alpha, const void *x,
                       number beta, const void *y, void *out)
{
    vector_arguments arguments = {
        .n = space.length,
        .alpha = scalar_value_of(space.type, alpha),
        .beta = scalar_value_of(space.type, beta),
        .x = x,
        .y = y,
        .out = out,
    };
    return vector_run(space, kernel, &arguments.control);
}

ambi_status vector_reduce(vector_space space, const routine *kernel, workload work,
                          control *arguments, totals *results)
{
    TRY(routine_reduce(space.context, kernel, space.type, work, arguments, results));
    return (kernel->keeps_max ? team_max : team_sum)(partition_team(space.owners), results->of,
                                                     kernel->totals);
}

static ambi_status reduce(vector_space space, const routine *kernel, const void *x, const void *y,
                          totals *results)
{
    vector_arguments arguments = {.n = space.length, .x = x, .y = y};
    return vector_reduce(space, kernel, work_of_elements(space.length), &arguments.control,
                         results);
}

static const number zero = {0, 0};

ambi_status vector_copy(vector_space space, const void *x, void *y)
{
    size_t bytes = (size_t)space.length * type_bytes(space.type);
    return context_copy(space.context, COPY_ON_DEVICE, y, x, bytes);
}

ambi_status vector_fill(vector_space space, number value, void *x)
{
    return map(space, &vector_fill_routine, value, NULL, zero, NULL, x);
}

ambi_status vector_axpby(vector_space space, number alpha, const void *x, number beta, void *y)
{
    if (number_is_zero(alpha) && number_is_zero(beta))
        return vector_fill(space, zero, y);
    if (number_is_zero(alpha))
        return map(space, &vector_scale_routine, beta, y, zero, NULL, y);
    if (number_is_zero(beta))
        return map(space, &vector_scale_routine, alpha, x, zero, NULL, y);
    return map(space, &vector_axpby_routine, alpha, x, beta, y, y);
}

ambi_status vector_multiply(vector_space space, const void *x, const void *y, void *z)
{
    return map(space, &vector_multiply_routine, zero, x, zero, y, z);
}

ambi_status vector_dot(vector_space space, const void *x, const void *y, number *result)
{
    totals sums;
    TRY(reduce(space, &vector_dot_routine, x, y, &sums));
    *result = (number){sums.of[0], sums.of[1]};
    return AMBI_OK;
}

static double norm2_of(totals sums)
{
    double small = sqrt(sums.of[NORM_SMALL]) / NORM_SMALL_SCALE;
    double medium = sqrt(sums.of[NORM_MEDIUM]);
    double large = sqrt(sums.of[NORM_LARGE]) / NORM_LARGE_SCALE;
    return isnan(medium) ? medium : hypot(hypot(small, medium), large);
}

ambi_status vector_norm(vector_space space, const void *x, ambi_norm norm, double *result)
{
    static const routine *const kernels[] = {
        [AMBI_NORM_MAX] = &vector_norm_max_routine,
        [AMBI_NORM_1] = &vector_norm1_routine,
        [AMBI_NORM_2] = &vector_norm2_routine,
    };
    totals sums;
    TRY(reduce(space, kernels[norm], x, NULL, &sums));
    *result = norm == AMBI_NORM_2 ? norm2_of(sums) : sums.of[0];
    return AMBI_OK;
}
