/* `auto`. Each kind of matrix has a ladder of plans, from the fastest to the sturdiest. What the
 * user has named replaces that part of each rung; with a named method, only the first rung is left.
 */
#include "solve/plan.h"

#include "base/error.h"
#include "solve/traits.h"

#include <inttypes.h>
#include <math.h>

enum {
    SMALL_ROWS = 10000,   /* under this, multigrid's set-up costs hundreds of plain iterations */
    QUICK_PATIENCE = 300, /* for a plan that is only worth trying since it needs no set-up */
    LEAST_PATIENCE = 600,
};

/* What must hold for a rung to be tried. */
enum { ALWAYS = 0, EASY = 1, FULL_DIAGONAL = 2, ONE_SIGN = 4 };

typedef struct rung {
    const method *method;
    const preconditioner_kind *precond;
    unsigned needs;
    const char *why;
} rung;

#define LAST_RUNG                                                                                  \
    {                                                                                              \
        &direct_method, &direct_kind, ALWAYS, "no iteration has converged"                         \
    }

static const rung definite_ladder[] = {
    {&cg_method, &jacobi_kind, EASY, "the matrix is symmetric, and small or diagonally dominant"},
    {&cg_method, &amg_kind, ALWAYS, "the matrix is symmetric, and its diagonal has one sign"},
    {&cg_method, &ic0_kind, ALWAYS, "it needs no smooth error, as multigrid does"},
    {&minres_method, &jacobi_kind, ALWAYS, "it needs no definite matrix"},
    LAST_RUNG,
    {0},
};

static const rung indefinite_ladder[] = {
    {&minres_method, &jacobi_kind, ALWAYS, "the matrix is symmetric, and cannot be definite"},
    {&gmres_method, &ilu0_kind, FULL_DIAGONAL, "it takes a preconditioner that is not definite"},
    LAST_RUNG,
    {0},
};

static const rung general_ladder[] = {
    {&bicgstab_method, &jacobi_kind, EASY | FULL_DIAGONAL,
     "the matrix is not symmetric, and is small or diagonally dominant"},
    {&gmres_method, &amg_kind, ONE_SIGN,
     "the matrix is not symmetric, and its diagonal has one sign"},
    {&gmres_method, &ilu0_kind, FULL_DIAGONAL,
     "the matrix is not symmetric, and has a full diagonal"},
    {&bicgstabl_method, &ilu0_kind, FULL_DIAGONAL, "it does not restart"},
    {&gmres_method, &jacobi_kind, ALWAYS,
     "the matrix is not symmetric, and jacobi needs no pivots"},
    LAST_RUNG,
    {0},
};

/* For a given preconditioner. */
static const rung symmetric_methods[] = {
    {&cg_method, NULL, ONE_SIGN, "the matrix is symmetric, and may be definite"},
    {&minres_method, NULL, ALWAYS, "the matrix is symmetric, and need not be definite"},
    {&gmres_method, NULL, ALWAYS, "it needs no symmetry"},
    {0},
};

static const rung general_methods[] = {
    {&gmres_method, NULL, ALWAYS, "the matrix is not symmetric"},
    {&bicgstabl_method, NULL, ALWAYS, "it does not restart"},
    {0},
};

typedef struct wishes {
    const method *method;               /* NULL for auto */
    const preconditioner_kind *precond; /* likewise */
} wishes;

static const rung *ladder_for(wishes asked, const traits *found)
{
    bool is_hermitian = asked.method != NULL ? asked.method->is_hermitian : found->is_hermitian;
    if (asked.precond != NULL)
        return is_hermitian ? symmetric_methods : general_methods;
    if (!is_hermitian)
        return general_ladder;
    return found->has_one_sign && asked.method != &minres_method ? definite_ladder
                                                                 : indefinite_ladder;
}

/* A user's preconditioner may vary. */
static const method *method_for(const rung *step, wishes asked)
{
    if (asked.method != NULL)
        return asked.method;
    if (asked.precond != &user_kind)
        return step->method;
    return step->method == &cg_method      ? &fcg_method
           : step->method == &gmres_method ? &fgmres_method
                                           : step->method;
}

static void climb(const ambi_matrix *a, wishes asked, const traits *found, plans *chosen)
{
    int64_t rows = matrix_total_rows(a);
    unsigned holds = (rows < SMALL_ROWS || found->is_dominant ? EASY : 0) |
                     (found->has_full_diagonal ? FULL_DIAGONAL : 0) |
                     (found->has_one_sign || matrix_is_function(a) ? ONE_SIGN : 0);
    int64_t patience = max64(LEAST_PATIENCE, 4 * (int64_t)sqrt((double)rows));
    for (const rung *step = ladder_for(asked, found); step->method != NULL; step++) {
        plan next = {method_for(step, asked), asked.precond != NULL ? asked.precond : step->precond,
                     asked.method != NULL
                         ? "the method is named, and the preconditioner suits the matrix"
                         : step->why,
                     step->needs & EASY ? QUICK_PATIENCE : patience};
        if (next.method == &direct_method && matrix_team(a) != NULL)
            next = (plan){&gmres_method, &direct_kind,
                          "no other has converged, and method=direct would gather the matrix",
                          patience};
        if ((step->needs & ~holds) != 0 ||
            (next.method->uses_adjoint && next.precond->lacks_adjoint))
            continue;
        chosen->of[chosen->count++] = next;
        if (asked.method != NULL)
            return;
    }
}

static ambi_status refuse_pair(wishes asked, const char *remedy)
{
    return FAIL(AMBI_ERROR_ARGUMENT, "method=%s does not go with the preconditioner %s; %s",
                asked.method->name, asked.precond->name, remedy);
}

/* Some choices leave no other. */
static ambi_status complete(const ambi_matrix *a, wishes *asked)
{
    bool is_square = matrix_total_rows(a) == matrix_total_cols(a);
    if (asked->method == NULL)
        asked->method = !is_square                                                 ? &lsqr_method
                        : asked->precond == &direct_kind && matrix_team(a) == NULL ? &direct_method
                                                                                   : NULL;
    if (!is_square && asked->method != &lsqr_method)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s needs a square matrix, and this one is %" PRId64 " by %" PRId64
                    "; lsqr finds the least squares",
                    asked->method->name, matrix_total_rows(a), matrix_total_cols(a));
    if (asked->precond == NULL && asked->method == &direct_method)
        asked->precond = &direct_kind;
    if (asked->precond == NULL && (asked->method == &lsqr_method || matrix_is_function(a)))
        asked->precond = &none_kind;
    return AMBI_OK;
}

static ambi_status check(const ambi_matrix *a, const ambi_matrix *own, wishes asked)
{
    if (asked.method != &lsqr_method)
        TRY(matrix_require_aligned(a, "every method but lsqr"));
    if (asked.precond == NULL)
        return AMBI_OK;
    if (matrix_is_function(a) && asked.precond != &none_kind && asked.precond != &user_kind)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the preconditioner %s needs entries, and the matrix is a function; give your "
                    "own to ambi_solver_create_with",
                    asked.precond->name);
    if (asked.method == &lsqr_method && asked.precond != &none_kind)
        return refuse_pair(asked, "it takes none, so scale the matrix's columns instead");
    if (asked.method == &direct_method && asked.precond != &direct_kind)
        return refuse_pair(asked, "leave one of them out");
    if (asked.method == NULL || !asked.method->uses_adjoint)
        return AMBI_OK;
    if (asked.precond->lacks_adjoint)
        return refuse_pair(asked, "bicgstab needs no adjoint");
    const ambi_matrix *adjoint = NULL;
    if (own != NULL)
        TRY(error_naming("the preconditioner",
                         matrix_companion(own, AMBI_CONJUGATE_TRANSPOSE, &adjoint)));
    return error_naming(asked.method->name,
                        matrix_companion(a, AMBI_CONJUGATE_TRANSPOSE, &adjoint));
}

ambi_status plans_choose(const ambi_matrix *a, const ambi_matrix *own, const option_set *options,
                         plans *chosen)
{
    wishes asked = {method_named(options->of[OPTION_METHOD].word),
                    preconditioner_named(options->of[OPTION_PRECOND].word)};
    if (own != NULL && asked.precond != NULL)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "you give your own preconditioner, so leave out precond=%s",
                    asked.precond->name);
    if (own != NULL)
        asked.precond = &user_kind;
    TRY(complete(a, &asked));
    TRY(check(a, own, asked));
    if (asked.method != NULL && asked.precond != NULL) {
        const char *why = matrix_total_rows(a) != matrix_total_cols(a)
                              ? "the matrix is not square"
                              : "the options leave no choice";
        *chosen = (plans){{{asked.method, asked.precond, .why = why}}, .count = 1};
        return AMBI_OK;
    }
    traits found;
    TRY(traits_find(a, &found));
    chosen->count = 0;
    climb(a, asked, &found, chosen);
    return AMBI_OK;
}
