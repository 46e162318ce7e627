/* Chebyshev's iteration on D^-1 A from a zero guess, which is a fixed polynomial: `degree`
 * products, and no dot product. It damps the eigenvalues from the largest down to that over (degree
 * + 1)^2, which is about as far as a polynomial of this degree can reach. */
#include "base/error.h"
#include "solve/precond/arguments.h"
#include "solve/precond/preconditioner.h"
#include "solve/spectrum.h"

ROUTINE(precond_module, chebyshev_step, .totals = 0);

typedef struct chebyshev {
    void *inverses;
    void *residual;
    void *step;
    double radius;
} chebyshev;

static ambi_status set_up(preconditioner *self)
{
    chebyshev *s = self->state;
    TRY(jacobi_inverses(self->a, &s->inverses));
    TRY(spectrum_radius(self->a, s->inverses, &s->radius));
    TRY(vector_allocate(matrix_range(self->a), &s->residual));
    return vector_allocate(matrix_range(self->a), &s->step);
}

/* The three-term recurrence, for eigenvalues within `half` of `centre`. */
static ambi_status apply(preconditioner *self, const void *r, void *z, bool adjoint)
{
    (void)adjoint;
    const chebyshev *s = self->state;
    vector_space space = matrix_range(self->a);
    int degree = (int)self->options->of[OPTION_DEGREE].integer;
    double least = s->radius / ((degree + 1) * (degree + 1));
    double centre = (s->radius + least) / 2;
    double half = (s->radius - least) / 2;
    control how = {.skip = self->skip};
    chebyshev_arguments job = {how, space.length, 0, 1 / centre, true, s->inverses, r, s->step, z};
    TRY(vector_run(space, &chebyshev_step_routine, &job.control));
    TRY(vector_copy(space, r, s->residual));
    job.is_first = false;
    job.r = s->residual;
    double rho = half / centre;
    for (int i = 0; i < degree; i++) {
        TRY(matrix_multiply(self->a, (number){-1, 0}, s->step, (number){1, 0}, s->residual, how));
        double next = 1 / (2 * centre / half - rho);
        job.kept = next * rho;
        job.gain = 2 * next / half;
        TRY(vector_run(space, &chebyshev_step_routine, &job.control));
        rho = next;
    }
    return AMBI_OK;
}

static void destroy(preconditioner *self)
{
    chebyshev *s = self->state;
    context_release(self->a->context, s->inverses);
    context_release(self->a->context, s->residual);
    context_release(self->a->context, s->step);
}

const preconditioner_kind chebyshev_kind = {
    .name = "chebyshev",
    .state_bytes = sizeof(chebyshev),
    .lacks_adjoint = true,
    .spans_processes = true,
    .set_up = set_up,
    .apply = apply,
    .destroy = destroy,
};
