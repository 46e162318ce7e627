/* PETSc's side of the suite mpi, from its assembled matrix, whose rows are shared as ambi's are. */
#include "launched.h"

#include <petscksp.h>
#include <stdlib.h>
#include <string.h>

#define PETSC(call) require((call) == 0, #call)

typedef struct setting {
    const char *task;
    const char *name;
    MatType format;
    const char *options;
} setting;

#define NATURAL "-pc_type jacobi -ksp_norm_type natural"
#define GAMG "-ksp_norm_type unpreconditioned -pc_type gamg "
#define ONE_SOR "-mg_levels_ksp_type richardson -mg_levels_ksp_max_it 1 -mg_levels_pc_type sor "
#define BOOMER(option) " -pc_hypre_boomeramg_" option
#define HMIS                                                                                       \
    "-ksp_norm_type unpreconditioned -pc_type hypre" BOOMER("coarsen_type HMIS")                   \
        BOOMER("interp_type ext+i") BOOMER("P_max 4")
#define GAUSS_SEIDEL BOOMER("relax_type_down l1-Gauss-Seidel") BOOMER("relax_type_up backward-l1-Gauss-Seidel") BOOMER("no_CF")

/* The natural norm spares CG a dot product. */
static const setting settings[] = {
    {"cg", "aij", MATAIJ, NATURAL},
    {"cg", "sell", MATSELL, NATURAL},
    {"cg", "sbaij", MATSBAIJ, NATURAL},
    {"gamg", "default", MATAIJ, GAMG},
    {"gamg", "one sweep of sor", MATAIJ, GAMG ONE_SOR},
    {"gamg", "2 aggressive, sor", MATAIJ, GAMG ONE_SOR "-pc_gamg_aggressive_coarsening 2"},
    {"boomeramg", "hmis", MATAIJ, HMIS GAUSS_SEIDEL},
    {"boomeramg", "hmis, aggressive", MATAIJ, HMIS GAUSS_SEIDEL BOOMER("agg_nl 1")},
    {"boomeramg", "hmis, 2 aggressive", MATAIJ, HMIS GAUSS_SEIDEL BOOMER("agg_nl 2")},
};

static void insert_rows(const ambi_matrix *from, Mat to)
{
    const ambi_descriptor *columns_of = ambi_matrix_col_descriptor(from);
    size_t entries = (size_t)ambi_matrix_nnz(from);
    int *offsets = calloc((size_t)ambi_matrix_rows(from) + 1, sizeof *offsets);
    int *columns = calloc(entries + 1, sizeof *columns);
    double *values = calloc(entries + 1, sizeof *values);
    if (offsets == NULL || columns == NULL || values == NULL)
        abort();
    must(ambi_matrix_export_csr(from, AMBI_I32, offsets, columns, values, NULL));
    for (size_t k = 0; k < entries; k++)
        columns[k] = (int)ambi_descriptor_to_global(columns_of, columns[k]);
    PETSC(MatMPIAIJSetPreallocationCSR(to, offsets, columns, values));
    PETSC(MatSeqAIJSetPreallocationCSR(to, offsets, columns, values));
    free(offsets);
    free(columns);
    free(values);
}

static Mat generate(const char *name)
{
    ambi_context *host = NULL;
    ambi_matrix *rows = NULL;
    must(ambi_mpi_context_create(MPI_COMM_WORLD, "cpu", &host));
    must(ambi_matrix_generate(host, name, "format=csr", &rows));
    int owned = (int)ambi_matrix_rows(rows);
    Mat a = NULL;
    PETSC(MatCreate(MPI_COMM_WORLD, &a));
    PETSC(MatSetSizes(a, owned, owned, PETSC_DETERMINE, PETSC_DETERMINE));
    PETSC(MatSetType(a, MATAIJ));
    insert_rows(rows, a);
    PETSC(MatSetOption(a, MAT_SPD, PETSC_TRUE));
    ambi_matrix_destroy(rows);
    ambi_context_destroy(host);
    return a;
}

typedef struct task {
    Mat a;
    Mat plain; /* for the preconditioner: PETSc 3.18 cannot give a distributed sell's diagonal */
    Vec b;
    Vec x;
    const setting *how;
} task;

static double true_residual(const task *self)
{
    Vec r = NULL;
    double norms[2] = {0};
    PETSC(VecDuplicate(self->b, &r));
    PETSC(MatResidual(self->a, self->b, self->x, r));
    PETSC(VecNorm(r, NORM_2, &norms[0]));
    PETSC(VecNorm(self->b, NORM_2, &norms[1]));
    PETSC(VecDestroy(&r));
    return norms[0] / norms[1];
}

static timing solve(const void *state)
{
    const task *self = state;
    bool is_cg = strcmp(self->how->task, "cg") == 0;
    KSP solver = NULL;
    PETSC(PetscOptionsClear(NULL));
    PETSC(PetscOptionsInsertString(NULL, self->how->options));
    double began = now();
    PETSC(KSPCreate(MPI_COMM_WORLD, &solver));
    PETSC(KSPSetType(solver, KSPCG));
    PETSC(KSPSetOperators(solver, self->a, self->plain));
    PETSC(KSPSetTolerances(solver, is_cg ? 0 : RTOL, 0, PETSC_DEFAULT,
                           is_cg ? CG_ITERATIONS : PETSC_DEFAULT));
    PETSC(KSPSetFromOptions(solver));
    PETSC(KSPSetUp(solver));
    timing taken = {.setup = now() - began};
    PETSC(KSPSolve(solver, self->b, self->x));
    taken.solve = now() - began - taken.setup;
    PETSC(KSPGetIterationNumber(solver, &taken.iterations));
    PETSC(KSPDestroy(&solver));
    taken.residual = true_residual(self);
    return taken;
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    require(argc == 3, "this program is started by bench/run");
    PETSC(PetscInitializeNoArguments());
    Mat plain = generate(argv[1]);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        task self = {.plain = plain, .how = &settings[i]};
        PETSC(MatConvert(plain, self.how->format, MAT_INITIAL_MATRIX, &self.a));
        PETSC(MatSetOption(self.a, MAT_SPD, PETSC_TRUE));
        PETSC(MatCreateVecs(self.a, &self.x, &self.b));
        PETSC(VecSet(self.b, 1));
        report(self.how->task, self.how->name, solve, &self);
        PETSC(VecDestroy(&self.x));
        PETSC(VecDestroy(&self.b));
        PETSC(MatDestroy(&self.a));
    }
    PETSC(MatDestroy(&plain));
    PETSC(PetscFinalize());
    MPI_Finalize();
    return EXIT_SUCCESS;
}
