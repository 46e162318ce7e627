/* bench-hypre CASE: the suite solve's peer on `cpu`. Debian's hypre has no threads, so bench/run
 * starts a process a core. It prints a JSON line for each setting: CG with BoomerAMG, from hypre's
 * own assembled matrix, as the least of three runs. */
#include <ambi/ambi.h>

#include <HYPRE.h>
#include <HYPRE_parcsr_ls.h>
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { PMIS = 8, HMIS = 10, EXTENDED_I = 6, PARENTS = 4, RUNS = 3, MOST_ITERATIONS = 500 };
enum { JACOBI = 7, FORWARD_GAUSS_SEIDEL = 13, BACKWARD_GAUSS_SEIDEL = 14, DOWN = 1, UP = 2 };
#define RTOL 1e-8
#define JACOBI_WEIGHT 0.85

typedef struct setting {
    const char *name;
    int coarsening;
    int aggressive_levels;
    int is_jacobi;
} setting;

static const setting settings[] = {
    {"hmis, gauss-seidel", HMIS, 0, 0},
    {"hmis, aggressive, gauss-seidel", HMIS, 1, 0},
    {"hmis, 2 aggressive, gauss-seidel", HMIS, 2, 0},
    {"hmis, aggressive, jacobi", HMIS, 1, 1},
    {"pmis, aggressive, gauss-seidel", PMIS, 1, 0},
    {"pmis, aggressive, jacobi", PMIS, 1, 1},
};

typedef struct linear_system {
    HYPRE_ParCSRMatrix a;
    HYPRE_ParVector b;
    HYPRE_ParVector x;
    HYPRE_ParVector r;
} linear_system;

static void require(int holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "bench-hypre: %s\n", what);
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    exit(EXIT_FAILURE);
}

static void insert_rows(const ambi_matrix *whole, int first, int last, HYPRE_IJMatrix matrix)
{
    size_t entries = (size_t)ambi_matrix_nnz(whole);
    int *offsets = calloc((size_t)ambi_matrix_rows(whole) + 1, sizeof *offsets);
    int *columns = calloc(entries, sizeof *columns);
    double *values = calloc(entries, sizeof *values);
    require(offsets != NULL && columns != NULL && values != NULL, "out of memory");
    ambi_status status = ambi_matrix_export_csr(whole, AMBI_I32, offsets, columns, values, NULL);
    require(status == AMBI_OK, ambi_last_error());
    for (int row = first; row <= last; row++) {
        int length = offsets[row + 1] - offsets[row];
        HYPRE_IJMatrixSetValues(matrix, 1, &length, &row, columns + offsets[row],
                                values + offsets[row]);
    }
    free(offsets);
    free(columns);
    free(values);
}

static HYPRE_ParVector vector_of(int first, int last, double value)
{
    HYPRE_IJVector vector;
    HYPRE_ParVector parallel;
    HYPRE_IJVectorCreate(MPI_COMM_WORLD, first, last, &vector);
    HYPRE_IJVectorSetObjectType(vector, HYPRE_PARCSR);
    HYPRE_IJVectorInitialize(vector);
    HYPRE_IJVectorAssemble(vector);
    HYPRE_IJVectorGetObject(vector, (void **)&parallel);
    HYPRE_ParVectorSetConstantValues(parallel, value);
    return parallel;
}

static linear_system generate(const char *name, int rank, int processes)
{
    ambi_context *host = NULL;
    ambi_matrix *whole = NULL;
    require(ambi_context_create("cpu", &host) == AMBI_OK &&
                ambi_matrix_generate(host, name, "format=csr", &whole) == AMBI_OK,
            ambi_last_error());
    int first = (int)(ambi_matrix_rows(whole) * rank / processes);
    int last = (int)(ambi_matrix_rows(whole) * (rank + 1) / processes) - 1;
    HYPRE_IJMatrix matrix;
    HYPRE_IJMatrixCreate(MPI_COMM_WORLD, first, last, first, last, &matrix);
    HYPRE_IJMatrixSetObjectType(matrix, HYPRE_PARCSR);
    HYPRE_IJMatrixInitialize(matrix);
    insert_rows(whole, first, last, matrix);
    HYPRE_IJMatrixAssemble(matrix);
    ambi_matrix_destroy(whole);
    ambi_context_destroy(host);
    linear_system made = {NULL, vector_of(first, last, 1), vector_of(first, last, 0),
                          vector_of(first, last, 0)};
    HYPRE_IJMatrixGetObject(matrix, (void **)&made.a);
    return made;
}

static HYPRE_Solver multigrid_of(const setting *how)
{
    HYPRE_Solver amg;
    HYPRE_BoomerAMGCreate(&amg);
    HYPRE_BoomerAMGSetMaxIter(amg, 1);
    HYPRE_BoomerAMGSetTol(amg, 0);
    HYPRE_BoomerAMGSetCoarsenType(amg, how->coarsening);
    HYPRE_BoomerAMGSetInterpType(amg, EXTENDED_I);
    HYPRE_BoomerAMGSetPMaxElmts(amg, PARENTS);
    HYPRE_BoomerAMGSetAggNumLevels(amg, how->aggressive_levels);
    HYPRE_BoomerAMGSetKeepTranspose(amg, 1);
    HYPRE_BoomerAMGSetCycleRelaxType(amg, how->is_jacobi ? JACOBI : FORWARD_GAUSS_SEIDEL, DOWN);
    HYPRE_BoomerAMGSetCycleRelaxType(amg, how->is_jacobi ? JACOBI : BACKWARD_GAUSS_SEIDEL, UP);
    if (how->is_jacobi)
        HYPRE_BoomerAMGSetRelaxWt(amg, JACOBI_WEIGHT);
    return amg;
}

static double now(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
    return MPI_Wtime();
}

static double true_residual(const linear_system *s)
{
    double rr = 0;
    double bb = 0;
    HYPRE_ParVectorCopy(s->b, s->r);
    HYPRE_ParCSRMatrixMatvec(-1, s->a, s->x, 1, s->r);
    HYPRE_ParVectorInnerProd(s->r, s->r, &rr);
    HYPRE_ParVectorInnerProd(s->b, s->b, &bb);
    return sqrt(rr / bb);
}

typedef struct timing {
    double setup;
    double total; /* infinite if the residual is not met */
    int iterations;
} timing;

static timing solve(const linear_system *s, const setting *how)
{
    HYPRE_Solver cg;
    HYPRE_Solver amg = multigrid_of(how);
    HYPRE_ParCSRPCGCreate(MPI_COMM_WORLD, &cg);
    HYPRE_ParCSRPCGSetTol(cg, RTOL);
    HYPRE_ParCSRPCGSetTwoNorm(cg, 1);
    HYPRE_ParCSRPCGSetMaxIter(cg, MOST_ITERATIONS);
    HYPRE_ParCSRPCGSetPrecond(cg, HYPRE_BoomerAMGSolve, HYPRE_BoomerAMGSetup, amg);
    HYPRE_ParVectorSetConstantValues(s->x, 0);
    double began = now();
    HYPRE_ParCSRPCGSetup(cg, s->a, s->b, s->x);
    timing taken = {.setup = now() - began};
    HYPRE_ParCSRPCGSolve(cg, s->a, s->b, s->x);
    taken.total = now() - began;
    HYPRE_ParCSRPCGGetNumIterations(cg, &taken.iterations);
    HYPRE_ParCSRPCGDestroy(cg);
    HYPRE_BoomerAMGDestroy(amg);
    HYPRE_ClearAllErrors();
    taken.total = true_residual(s) <= 1.1 * RTOL ? taken.total : INFINITY;
    return taken;
}

int main(int argc, char **argv)
{
    int rank = 0;
    int processes = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &processes);
    require(argc == 2, "this program is started by bench/run");
    HYPRE_Init();
    linear_system s = generate(argv[1], rank, processes);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        timing best = {.total = INFINITY};
        for (int run = 0; run < RUNS; run++) {
            timing taken = solve(&s, &settings[i]);
            best = taken.total < best.total ? taken : best;
        }
        if (rank == 0 && isfinite(best.total))
            printf("{\"setting\": \"%s\", \"setup\": %g, \"solve\": %g, \"iterations\": %d}\n",
                   settings[i].name, best.setup, best.total - best.setup, best.iterations);
    }
    HYPRE_Finalize();
    MPI_Finalize();
    return EXIT_SUCCESS;
}
