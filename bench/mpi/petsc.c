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
#define GAUSS_SEIDEL                                                                               \
    BOOMER("relax_type_down l1-Gauss-Seidel")                                                      \
    BOOMER("relax_type_up backward-l1-Gauss-Seidel") BOOMER("no_CF")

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

/* This process's rows, with global columns. */
typedef struct rows {
    int count;
    int first;
    int *offsets;
    int *columns;
    double *values;
    int *lengths[4]; /* of the local part and the border, and then of their upper triangles */
} rows;

static void *zeros(int64_t count, size_t size)
{
    void *block = calloc((size_t)count + 1, size);
    require(block != NULL, "out of memory");
    return block;
}

static rows generate(const char *name)
{
    ambi_context *host = NULL;
    ambi_matrix *a = NULL;
    must(ambi_mpi_context_create(MPI_COMM_WORLD, "cpu", &host));
    must(ambi_matrix_generate(host, name, "format=csr", &a));
    const ambi_descriptor *places = ambi_matrix_col_descriptor(a);
    int count = (int)ambi_matrix_rows(a);
    rows self = {count, (int)ambi_descriptor_to_global(places, 0), zeros(count, sizeof(int)),
                 zeros(ambi_matrix_nnz(a), sizeof(int)),
                 .values = zeros(ambi_matrix_nnz(a), sizeof(double))};
    for (int i = 0; i < 4; i++)
        self.lengths[i] = zeros(count, sizeof(int));
    must(ambi_matrix_export_csr(a, AMBI_I32, self.offsets, self.columns, self.values, NULL));
    for (int row = 0; row < count; row++) {
        for (int k = self.offsets[row]; k < self.offsets[row + 1]; k++) {
            int part = self.columns[k] >= count;
            self.columns[k] = (int)ambi_descriptor_to_global(places, self.columns[k]);
            self.lengths[part][row]++;
            self.lengths[2 + part][row] += self.columns[k] >= self.first + row;
        }
    }
    ambi_matrix_destroy(a);
    ambi_context_destroy(host);
    return self;
}

static Mat assemble(const rows *own, MatType format)
{
    int *const *lengths = own->lengths;
    Mat a = NULL;
    PETSC(MatCreate(MPI_COMM_WORLD, &a));
    PETSC(MatSetSizes(a, own->count, own->count, PETSC_DETERMINE, PETSC_DETERMINE));
    PETSC(MatSetType(a, format));
    PETSC(MatXAIJSetPreallocation(a, 1, lengths[0], lengths[1], lengths[2], lengths[3]));
    PETSC(MatSeqSELLSetPreallocation(a, 0, lengths[0]));
    PETSC(MatMPISELLSetPreallocation(a, 0, lengths[0], 0, lengths[1]));
    if (strcmp(format, MATSBAIJ) == 0)
        PETSC(MatSetOption(a, MAT_IGNORE_LOWER_TRIANGULAR, PETSC_TRUE));
    for (int row = 0; row < own->count; row++) {
        int k = own->offsets[row];
        PETSC(MatSetValues(a, 1, &(int){own->first + row}, own->offsets[row + 1] - k,
                           own->columns + k, own->values + k, INSERT_VALUES));
    }
    PETSC(MatAssemblyBegin(a, MAT_FINAL_ASSEMBLY));
    PETSC(MatAssemblyEnd(a, MAT_FINAL_ASSEMBLY));
    PETSC(MatSetOption(a, MAT_SPD, PETSC_TRUE));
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
    static rows own;
    own = generate(argv[1]);
    Mat plain = assemble(&own, MATAIJ);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        task self = {assemble(&own, settings[i].format), plain, .how = &settings[i]};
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
