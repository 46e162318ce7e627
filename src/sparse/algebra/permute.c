#include "sparse/algebra/permute.h"

#include "base/error.h"
#include "sparse/algebra/arguments.h"
#include "sparse/algebra/spgemm/spgemm.h"
#include "sparse/algebra/sum.h"
#include "sparse/algebra/transpose.h"
#include "sparse/vector/vector.h"

INDEX_ROUTINE(permutation_pattern, .totals = 0);

/* Row i has a 1 in column order[i]; NULL makes the identity. */
static ambi_status permutation_create(ambi_context *context, const device_csr *like,
                                      const int64_t *order, device_csr *p)
{
    TRY(device_csr_create(context, like->type, like->rows, like->rows, p));
    p->entries = p->rows;
    TRY(device_csr_allocate_entries(context, p));
    permutation_arguments job = {.order = order, .p = *p};
    TRY(routine_each(context, &permutation_pattern_routine, p->type, p->rows + 1, &job.control));
    return vector_fill(space_on(context, p->type, p->rows), (number){1, 0}, p->values);
}

enum { FORTH, BACK, HALF, STEP_COUNT };

static ambi_status permute(ambi_context *context, const device_csr *a, const int64_t *order,
                           device_csr *steps, device_csr *b)
{
    TRY(permutation_create(context, a, order, &steps[FORTH]));
    TRY(csr_transpose(context, &steps[FORTH], false, &steps[BACK], NULL));
    TRY(csr_product(context, a, &steps[BACK], &steps[HALF]));
    return csr_product(context, &steps[FORTH], &steps[HALF], b);
}

ambi_status csr_permute(ambi_context *context, const device_csr *a, const int64_t *order,
                        device_csr *b)
{
    device_csr steps[STEP_COUNT] = {{0}};
    *b = (device_csr){0};
    ambi_status status = permute(context, a, order, steps, b);
    for (int i = 0; i < STEP_COUNT; i++)
        device_csr_destroy(context, &steps[i]);
    return status;
}

ambi_status csr_store_diagonal(ambi_context *context, device_csr *a)
{
    device_csr identity = {0};
    device_csr sum = {0};
    ambi_status status = permutation_create(context, a, NULL, &identity);
    if (status == AMBI_OK)
        status = csr_sum(context, (number){1, 0}, a, (number){0, 0}, &identity, &sum);
    device_csr_destroy(context, &identity);
    device_csr_destroy(context, status == AMBI_OK ? a : &sum);
    if (status == AMBI_OK)
        *a = sum;
    return status;
}
