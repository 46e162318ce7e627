/* Conjugate gradients with a diagonal preconditioner D, in three kernels an iteration:
 *
 *     q = A p                                alpha = r^H z / p^H q       reads A, p; writes q
 *     z -= alpha D^-1 q                      beta = new r^H z / old      reads q, D; updates z
 *     x += alpha p;  p = z + beta p                                      reads z; updates x, p
 *
 * The residual r = D z is never stored. Two arrays take turns to hold p, so x can take two steps in
 * every other iteration. An iteration then moves A and 10.5 vectors. */
#include "runtime/transfer.h"
#include "solve/fused_cg/arguments.h"
#include "solve/krylov/krylov.h"

ROUTINE_WITH_CPU(solve_module, cg_start, .totals = 2);
ROUTINE_WITH_CPU(solve_module, cg_residual, .totals = 2);
ROUTINE_WITH_CPU(solve_module, cg_direction, .totals = 0);

enum { Z, EVEN_P, ODD_P };

typedef struct fused_cg {
    cg_arguments arguments;
    cg_step *steps; /* two, taken in turn */
    value lag;
} fused_cg;

static void sum_over_processes(krylov *k, double *parts, int count)
{
    if (matrix_team(k->a) != NULL)
        KRYLOV_TRY(k, transfer_sum(k->a->context, parts, count));
}

static void start(krylov *k)
{
    fused_cg *s = k->state;
    size_t bytes = sizeof(cell) + 2 * sizeof *s->steps;
    s->lag = (value){krylov_take_cells(k, (int)(bytes / sizeof(cell)))};
    cell *cells = &k->cells[s->lag.cell];
    s->steps = (cg_step *)&cells[1];
    s->arguments = (cg_arguments){
        .control = {.totals = &s->steps->rz},
        .n = k->x.length,
        .course = k->course,
        .scale = k->scale,
        .d = k->m->diagonal,
        .q = k->r.data,
        .z = krylov_vector(k, Z).data,
        .other_p = krylov_vector(k, EVEN_P).data,
        .x = k->x.data,
        .lag = &cells->re,
    };
    KRYLOV_TRY(k, context_zero(k->a->context, cells, bytes));
    KRYLOV_TRY(k, vector_run(matrix_range(k->a), &cg_start_routine, &s->arguments.control));
    sum_over_processes(k, &s->steps->rz, 2);
}

/* Each kernel runs against the direction of the one before, and so starts on cached data. */
static void iterate(krylov *k, int64_t iteration)
{
    fused_cg *s = k->state;
    cg_arguments *job = &s->arguments;
    int odd = (int)(iteration % 2);
    cg_step *now = &s->steps[odd];
    job->now = now;
    job->next = &s->steps[!odd];
    job->p = krylov_vector(k, EVEN_P + odd).data;
    job->other_p = krylov_vector(k, ODD_P - odd).data;
    job->is_odd = odd;

    control how = {.skip = &now->stop, .totals = &now->pq, .backward = odd};
    KRYLOV_TRY(k, matrix_multiply(k->a, (number){1, 0}, job->p, (number){0, 0}, job->q, how));
    sum_over_processes(k, &now->pq, 1);
    job->control = (control){.totals = &job->next->rz, .backward = !odd};
    KRYLOV_TRY(k, vector_run(matrix_range(k->a), &cg_residual_routine, &job->control));
    sum_over_processes(k, &job->next->rz, 2);
    job->control = (control){.backward = odd};
    KRYLOV_TRY(k, vector_run(matrix_range(k->a), &cg_direction_routine, &job->control));
}

static void finish(krylov *k, int64_t iterations)
{
    const fused_cg *s = k->state;
    if (iterations % 2 != 0)
        COMBINE(k, k->x, {ONE, k->x}, {s->lag, krylov_vector(k, EVEN_P)});
}

const method fused_cg_method = {
    .name = "cg",
    .state_bytes = sizeof(fused_cg),
    .is_hermitian = true,
    .start = start,
    .iterate = iterate,
    .finish = finish,
};
