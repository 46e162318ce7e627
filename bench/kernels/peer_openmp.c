/* Vector add as a plain OpenMP loop, on the best instruction set that the processor has. */
#include "kernels/kernels.h"

#include <stdlib.h>
#include <string.h>

#ifdef __x86_64__
#define BEST_INSTRUCTIONS __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define BEST_INSTRUCTIONS
#endif

typedef struct loop {
    const workload *given;
    int threads;
    ambi_array *array;
    float *out;
} loop;

/* The parallel region is the caller's, since a compiler need not clone the code that it outlines.
 */
BEST_INSTRUCTIONS static void add_share(int n, const float *a, const float *b, float *c)
{
#pragma omp for simd schedule(static) nowait
    for (int i = 0; i < n; i++)
        c[i] = a[i] + b[i];
}

static void run(void *state)
{
    loop *self = state;
#pragma omp parallel num_threads(self->threads)
    add_share(self->given->kernel->n, self->given->a, self->given->b, self->out);
}

static void fetch(void *state, void *host)
{
    loop *self = state;
    memcpy(host, self->out, (size_t)self->given->kernel->out_length * sizeof *self->out);
}

static void destroy(void *state)
{
    loop *self = state;
    ambi_array_destroy(self->array);
    free(self);
}

void add_openmp_vector_add(contest *self, const workload *given)
{
    loop *theirs = allocate(1, sizeof *theirs);
    theirs->given = given;
    theirs->threads = ambi_context_info(self->context)->multiprocessors;
    theirs->out = workload_output(given, self->context, &theirs->array);
    contest_add(self, (contender){"openmp", "static, simd", theirs, run, fetch, destroy, 0});
}
