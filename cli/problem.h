/* What the commands that work on a matrix share. The functions return exit statuses. */
#ifndef CLI_PROBLEM_H
#define CLI_PROBLEM_H

#include "command.h"

#include <stdio.h>

typedef struct problem {
    const request *given;
    ambi_context *context;
    ambi_matrix *a;
    ambi_array *x;
    ambi_array *b;
    ambi_solver *solver;
} problem;

static inline const ambi_descriptor *problem_rows(const problem *self)
{
    return ambi_matrix_row_descriptor(self->a);
}

static inline const ambi_descriptor *problem_cols(const problem *self)
{
    return ambi_matrix_col_descriptor(self->a);
}

/* Opens the device that the request names. */
int context_open(const request *given, ambi_context **context);

/* Opens the device, loads the matrix, does `work`, and releases whatever the problem then holds. */
int problem_run(const request *given, int (*work)(problem *self));

/* A vector of the matrix's type from a file, or "ones", or x* if `source` is NULL. */
int problem_vector(const problem *self, const char *source, const ambi_descriptor *owners,
                   ambi_array **vector);

/* Writes the result, if the request asks for that. */
int problem_save(const problem *self, const ambi_descriptor *owners, ambi_array *result);

/* Likewise for --plot. `draw` fails only for want of memory. */
typedef bool (*picture_function)(FILE *stream, const void *subject);
int problem_save_picture(const problem *self, picture_function draw, const void *subject);

/* The first members of the JSON object, which it opens, or the first lines for a person. They
 * are for the first process. */
void problem_print_json(const problem *self);
void problem_print_text(const problem *self);

#endif
