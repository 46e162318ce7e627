/* y = A x: the suite spmv beside other libraries, and the suite formats beside our own formats. */
#include "sparse/sparse.h"

#include <stdlib.h>
#include <string.h>

static void run(void *state)
{
    operands *ours = state;
    must(ambi_spmv(1, ours->a, ours->in, 0, ours->out));
}

static void check(const contest *self, int index)
{
    const problem *given = self->problem;
    void *y = contest_result(self, index, given->n, given->size);
    problem_check(self, index, given->vector, y, 1);
    free(y);
}

/* The Poisson problems are there for their constant coefficients. */
static problem problem_of(const contest *self)
{
    return problem_create(self, strncmp(self->name, "poisson", strlen("poisson")) != 0);
}

static void hold(contest *self, const char *const *peers)
{
    for (int i = 0; i < self->count; i++)
        check(self, i);
    contest_time_queued(self);
    contest_finish(self, peers);
}

void bench_spmv(contest *self)
{
    static const char *const gpu_peers[] = {"cusparse-csr", "cusparse-sell", NULL};
    static const char *const cpu_peers[] = {"mkl", NULL};
    problem given = problem_of(self);
    self->problem = &given;
    operands ours = operands_create(self);
    operands_enter(self, "ambi", &ours, run);
    bool on_gpu = contest_on(self, "cuda");
    (on_gpu ? add_cusparse : add_mkl)(self);
    if (self->count > 1)
        self->excuse = "too much padding";
    hold(self, on_gpu ? gpu_peers : cpu_peers);
    problem_destroy(&given);
}

void bench_formats(contest *self)
{
    static const char *const names[] = {"csr",  "ell",    "hll",   "hyb",
                                        "hdia", "jagged", "panel", NULL};
    problem given = problem_of(self);
    self->problem = &given;
    self->excuse = "too much padding";
    operands ours = operands_create(self);
    operands others[sizeof names / sizeof *names] = {0};
    operands_enter(self, "ambi", &ours, run);
    for (int i = 0; names[i] != NULL; i++) {
        if ((others[i].a = matrix_in(self, names[i])) == NULL)
            continue;
        must(ambi_array_view(ours.in, 0, given.n, &others[i].in));
        must(ambi_array_create(self->context, given.type, given.n, &others[i].out));
        operands_enter(self, names[i], &others[i], run);
    }
    hold(self, names);
    problem_destroy(&given);
}
