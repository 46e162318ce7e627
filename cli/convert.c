/* ambi convert: a matrix or a vector, from any format that is read to any that is written. */
#include "interrupt.h"
#include "json.h"
#include "problem.h"
#include "progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Its values are copied and not computed, so that the sign of a zero stays. */
static int save_column(problem *self)
{
    int64_t rows = ambi_matrix_rows(self->a);
    CHECK(ambi_array_create(self->context, ambi_matrix_type(self->a), rows, &self->x));
    void *values = NULL;
    CHECK(ambi_array_lend(self->x, AMBI_HOST, AMBI_WRITE, &values));
    int64_t *indices = calloc(2 * (size_t)rows + 1, sizeof *indices);
    int status = indices == NULL
                     ? complain(EXIT_BROKEN, "out of memory")
                     : exit_status(ambi_matrix_to_csr(self->a, indices + rows, indices, values));
    free(indices);
    CHECK(ambi_array_give_back(self->x, values));
    STEP(status);
    return exit_status(ambi_vector_write(self->x, self->given->flags[FLAG_OUT]));
}

static int save(problem *self)
{
    const char *path = self->given->flags[FLAG_OUT];
    bool is_vector =
        ambi_matrix_cols(self->a) == 1 && ambi_matrix_nnz(self->a) == ambi_matrix_rows(self->a);
    progress_say("writing");
    interrupt_defer();
    STEP(is_vector ? save_column(self) : exit_status(ambi_matrix_write(self->a, path)));
    progress_erase();
    if (self->given->flags[FLAG_JSON] != NULL) {
        problem_print_json(self);
        json_text("out", path);
        json_close('}');
    }
    return EXIT_DONE;
}

static int run(const request *given)
{
    request plain = *given;
    bool is_piped = strcmp(given->second_operand, "-") == 0;
    if (is_piped && given->flags[FLAG_JSON] != NULL)
        return complain(EXIT_BAD_INPUT, "the matrix and --json cannot both go to standard output");
    plain.flags[FLAG_DEVICE] = "cpu";
    plain.flags[FLAG_OUT] = is_piped ? "/dev/stdout" : given->second_operand;
    snprintf(plain.matrix_options, sizeof plain.matrix_options, "format=csr dictionary=0%.*s",
             OPTIONS_BYTES / 2, given->matrix_options);
    return problem_run(&plain, save);
}

const command convert_command = {
    .name = "convert",
    .summary = "Write a matrix or a vector as .mtx, .petsc, .npz or .npy, perhaps with .gz",
    .example = "ambi convert bcsstk01.rsa bcsstk01.npz",
    .operand = "MATRIX",
    .second_operand = "FILE",
    .flags = 1U << FLAG_JSON,
    .scopes = SCOPES_OF_FILES | AMBI_SCOPE_VALUES,
    .run = run,
};
