/* ambi's side of the suite mpi, from its assembled matrix. It also counts what is sent, through
 * MPI's profiling interface. With a third argument, the context does not use MPI. */
#include "launched.h"

#include <stdio.h>
#include <stdlib.h>

enum { SUMS, MESSAGES, BYTES, COUNTS };
static double counts[COUNTS];

int MPI_Iallreduce(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
                   MPI_Comm comm, MPI_Request *request)
{
    counts[SUMS]++;
    return PMPI_Iallreduce(sendbuf, recvbuf, count, datatype, op, comm, request);
}

int MPI_Isend(const void *buf, int count, MPI_Datatype datatype, int dest, int tag, MPI_Comm comm,
              MPI_Request *request)
{
    counts[MESSAGES]++;
    counts[BYTES] += count;
    return PMPI_Isend(buf, count, datatype, dest, tag, comm, request);
}

typedef struct task {
    ambi_matrix *a;
    ambi_array *b;
    ambi_array *x;
    const char *options;
} task;

static timing solve(const void *state)
{
    const task *self = state;
    ambi_solver *solver = NULL;
    must(ambi_vector_fill(0, self->x));
    must(ambi_context_synchronize(ambi_matrix_context(self->a)));
    double began = now();
    must(ambi_solver_create(self->a, self->options, &solver));
    double ready = now();
    ambi_status status = ambi_solve(solver, self->b, self->x);
    require(status == AMBI_OK || status == AMBI_NOT_CONVERGED, ambi_last_error());
    const ambi_report *outcome = ambi_solver_report(solver);
    timing taken = {ready - began, now() - ready, (int)outcome->iterations, outcome->residual};
    ambi_solver_destroy(solver);
    return taken;
}

/* Of one iteration, on the process that sends the most: two solves differ by just that. */
static void report_traffic(task self, const char *name, const char *precond)
{
    double added[COUNTS] = {0};
    for (int iterations = 1; iterations <= 2; iterations++) {
        char options[64];
        snprintf(options, sizeof options, "method=cg precond=%s max_iter=%d", precond, iterations);
        self.options = options;
        for (int i = 0; i < COUNTS; i++)
            counts[i] = 0;
        solve(&self);
        for (int i = 0; i < COUNTS; i++)
            added[i] = counts[i] - added[i];
    }
    MPI_Allreduce(MPI_IN_PLACE, added, COUNTS, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    if (ambi_context_rank(ambi_matrix_context(self.a)) == 0)
        printf("{\"traffic\": \"%s\", \"sums\": %.0f, \"messages\": %.0f, \"bytes\": %.0f}\n", name,
               added[SUMS], added[MESSAGES], added[BYTES]);
}

int main(int argc, char **argv)
{
    int provided = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    require(argc >= 3, "this program is started by bench/run");
    ambi_context *context = NULL;
    must(argc > 3 ? ambi_context_create(argv[2], &context)
                  : ambi_mpi_context_create(MPI_COMM_WORLD, argv[2], &context));
    task self = {0};
    must(ambi_matrix_generate(context, argv[1], NULL, &self.a));
    must(ambi_array_create(context, AMBI_F64, ambi_matrix_rows(self.a), &self.b));
    must(ambi_array_create(context, AMBI_F64, ambi_matrix_rows(self.a), &self.x));
    must(ambi_vector_fill(1, self.b));
    char fixed[64];
    snprintf(fixed, sizeof fixed, "method=cg precond=jacobi rtol=0 max_iter=%d", CG_ITERATIONS);
    self.options = fixed;
    report("cg", "jacobi", solve, &self);
    self.options = NULL;
    report("multigrid", "default", solve, &self);
    report_traffic(self, "cg", "jacobi");
    report_traffic(self, "multigrid", "amg");
    ambi_array_destroy(self.b);
    ambi_array_destroy(self.x);
    ambi_matrix_destroy(self.a);
    ambi_context_destroy(context);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
