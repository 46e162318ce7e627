#include "solve/jacobi/jacobi.h"

#include "base/error.h"
#include "sparse/vector/arguments.h"

ROUTINE(solve_module, jacobi_weights, .totals = 0);

static ambi_status compute(const ambi_matrix *a, void *entries, void *diagonal)
{
    vector_space space = matrix_range(a);
    TRY(matrix_diagonal(a, entries));
    vector_arguments arguments = {.n = space.length, .x = entries, .out = diagonal};
    return vector_run(space, &jacobi_weights_routine, &arguments.control);
}

ambi_status jacobi_set_up(const ambi_matrix *a, void **diagonal)
{
    vector_space space = matrix_range(a);
    if (*diagonal == NULL)
        TRY(vector_allocate((vector_space){space.context, type_real(space.type), space.length},
                            diagonal));
    void *entries = NULL;
    TRY(vector_allocate(space, &entries));
    ambi_status status = compute(a, entries, *diagonal);
    context_release(space.context, entries);
    return status;
}
