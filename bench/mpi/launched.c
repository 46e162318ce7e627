#include "launched.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "bench: %s\n", what);
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    exit(EXIT_FAILURE);
}

void must(ambi_status status)
{
    require(status == AMBI_OK, ambi_last_error());
}

double now(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
    return MPI_Wtime();
}

void report(const char *task, const char *setting, timing (*run)(const void *state),
            const void *state)
{
    enum { RUNS = 3 };
    bool is_cg = strcmp(task, "cg") == 0;
    timing best = {.solve = INFINITY};
    for (int i = 0; i < RUNS; i++) {
        timing taken = run(state);
        require(is_cg ? taken.iterations == CG_ITERATIONS : taken.residual <= 1.1 * RTOL, setting);
        if (taken.solve + !is_cg * taken.setup < best.solve + !is_cg * best.setup)
            best = taken;
    }
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0)
        printf("{\"task\": \"%s\", \"setting\": \"%s\", \"seconds\": %g, \"setup_seconds\": %g, "
               "\"iterations\": %d, \"residual\": %g}\n",
               task, setting, is_cg ? best.solve / CG_ITERATIONS : best.setup + best.solve,
               best.setup, best.iterations, best.residual);
}
