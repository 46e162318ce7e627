/* ambi spmv: one product. */
#include "json.h"
#include "problem.h"
#include "processes.h"

#include <stdio.h>

static int multiply(problem *self)
{
    STEP(problem_vector(self, self->given->flags[FLAG_X], problem_cols(self), &self->x));
    CHECK(ambi_array_create(self->context, ambi_matrix_type(self->a), ambi_matrix_rows(self->a),
                            &self->b));
    CHECK(ambi_spmv(1, self->a, self->x, 0, self->b));
    double norm = 0;
    CHECK(ambi_descriptor_norm(problem_rows(self), self->b, AMBI_NORM_2, &norm));
    STEP(problem_save(self, problem_rows(self), self->b));
    if (!processes_is_first())
        return EXIT_DONE;
    if (self->given->flags[FLAG_JSON] != NULL) {
        problem_print_json(self);
        json_real("norm2", norm);
        json_close('}');
    } else {
        problem_print_text(self);
        printf("norm2     %.15g\n", norm);
    }
    return EXIT_DONE;
}

static int run(const request *given)
{
    return problem_run(given, multiply);
}

const command spmv_command = {
    .name = "spmv",
    .summary = "Compute y = A x, and print its 2-norm",
    .example = "ambi spmv beam.mtx.gz --x x.mtx --out y.mtx",
    .operand = "MATRIX",
    .flags = 1U << FLAG_DEVICE | 1U << FLAG_X | 1U << FLAG_OUT | 1U << FLAG_JSON,
    .scopes = SCOPES_OF_FILES | AMBI_SCOPE_CONTEXT | AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX |
              AMBI_SCOPE_PARTITION,
    .is_shared = true,
    .run = run,
};
