/* What the programs of the suite mpi share. bench/run starts each as PROGRAM CASE DEVICE, and
 * process 0 prints a JSON line for each task and setting. Any failure ends all processes. */
#ifndef BENCH_MPI_LAUNCHED_H
#define BENCH_MPI_LAUNCHED_H

#include <ambi/mpi.h>

#include <stdbool.h>

enum { CG_ITERATIONS = 100 };
#define RTOL 1e-8

void require(bool holds, const char *what);
void must(ambi_status status);

/* After a barrier. */
double now(void);

typedef struct timing {
    double setup;
    double solve;
    int iterations;
    double residual; /* recomputed */
} timing;

/* Prints the fastest of a few runs from x = 0, with b = 1. The task is "cg", which takes
 * CG_ITERATIONS, or else one that must reach RTOL. */
void report(const char *task, const char *setting, timing (*run)(const void *state),
            const void *state);

#endif
