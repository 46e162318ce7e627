/* The suite spmv: y = A x. */
#include "sparse/sparse.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void run(void *state)
{
    operands *ours = state;
    must(ambi_spmv(1, ours->a, ours->in, 0, ours->out));
}

static void fetch(void *state, void *host)
{
    operands *ours = state;
    must(ambi_array_read(ours->out, 0, ambi_array_length(ours->out), host));
}

static void destroy(void *state)
{
    operands_destroy(state);
}

static void check(const contest *self, int index)
{
    const problem *given = self->problem;
    void *y = contest_result(self, index, given->n, given->size);
    double error = 0;
    double size = 0;
#pragma omp parallel for schedule(static) reduction(+ : error, size)
    for (int32_t i = 0; i < given->n; i++) {
        double expected = problem_row(given, given->vector, i);
        error += pow(problem_value(given, y, i) - expected, 2);
        size += pow(expected, 2);
    }
    free(y);
    if (!(sqrt(error) <= (given->type == AMBI_F32 ? 1e-4 : 1e-13) * sqrt(size)))
        die("%s (%s) is off by %g on %s", self->of[index].name, self->of[index].setting,
            sqrt(error / size), self->name);
}

void bench_spmv(contest *self)
{
    problem given = problem_create(self, true);
    self->problem = &given;
    operands ours = operands_create(self);
    contender entrant = {"ambi", "", &ours, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "%s", ambi_matrix_format(ours.a));
    contest_add(self, entrant);
    bool on_gpu = contest_on(self, "cuda");
    (on_gpu ? add_cusparse : add_mkl)(self);
    if (self->count > 1)
        self->excuse = "too much padding";
    for (int i = 0; i < self->count; i++)
        check(self, i);
    contest_time_queued(self);
    static const char *const gpu_peers[] = {"cusparse-csr", "cusparse-sell", NULL};
    static const char *const cpu_peers[] = {"mkl", NULL};
    contest_finish(self, on_gpu ? gpu_peers : cpu_peers);
    problem_destroy(&given);
}
