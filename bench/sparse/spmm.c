/* The suite spmm: Y = A X for eight vectors, stored by rows and then by columns. */
#include "sparse/sparse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void run(void *state)
{
    operands *ours = state;
    must(ambi_spmm(AMBI_NO_TRANSPOSE, 1, ours->a, ours->in, 0, ours->out));
}

static ambi_array *array_for(const contest *self, const bundle *x)
{
    int64_t n = self->problem->n;
    ambi_shape shape = {.rank = 2,
                        .order = x->by_rows ? AMBI_ROW_MAJOR : AMBI_COLUMN_MAJOR,
                        .extents = {n, SPMM_VECTORS}};
    ambi_array *array = NULL;
    must(ambi_array_create(self->context, self->type, n * SPMM_VECTORS, &array));
    must(ambi_array_set_shape(array, &shape));
    return array;
}

static void check(const contest *self, int index, const bundle *x)
{
    char *y =
        contest_result(self, index, (int64_t)self->problem->n * SPMM_VECTORS, self->problem->size);
    size_t step = self->problem->size * (size_t)(x->by_rows ? 1 : self->problem->n);
    for (size_t v = 0; v < SPMM_VECTORS; v++)
        problem_check(self, index, (const char *)x->values + v * step, y + v * step,
                      x->by_rows ? SPMM_VECTORS : 1);
    free(y);
}

static void hold(contest match, const bundle *x)
{
    static const char *const peers[] = {"cusparse", NULL};
    operands ours = operands_create(&match);
    ambi_array_destroy(ours.in);
    ambi_array_destroy(ours.out);
    ours.in = array_for(&match, x);
    ours.out = array_for(&match, x);
    must(ambi_array_write(ours.in, 0, ambi_array_length(ours.in), x->values));
    size_t used = strlen(match.details);
    snprintf(match.details + used, sizeof match.details - used, "\"order\": \"by %s\", ",
             x->by_rows ? "rows" : "columns");
    operands_enter(&match, "ambi", &ours, run);
    if (contest_on(&match, "cuda"))
        add_cusparse_spmm(&match, x);
    for (int i = 0; i < match.count; i++)
        check(&match, i, x);
    contest_time_queued(&match);
    contest_finish(&match, peers);
}

void bench_spmm(contest *self)
{
    problem given = problem_create(self, true);
    self->problem = &given;
    int64_t count = (int64_t)given.n * SPMM_VECTORS;
    void *values = allocate(count, given.size);
#pragma omp parallel for schedule(static)
    for (int64_t i = 0; i < count; i++)
        problem_store(&given, values, i, random_weight((uint64_t)i));
    hold(*self, &(bundle){true, values});
    hold(*self, &(bundle){false, values});
    free(values);
    problem_destroy(&given);
}
