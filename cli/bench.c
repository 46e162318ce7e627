/* ambi bench: the product in every storage format. */
#include "charts.h"
#include "json.h"
#include "progress.h"
#include "trial.h"

#include <stdio.h>

static const trial *fastest(const comparison *self)
{
    const trial *best = NULL;
    for (const trial *each = self->trials; each < self->trials + self->count; each++)
        if (each->outcome == OUTCOME_TIMED && (best == NULL || each->seconds < best->seconds))
            best = each;
    return best;
}

/* The least that a product moves: its part of the matrix, and x and y once each. */
static double gigabytes_a_second(const trial *self, const ambi_matrix *a)
{
    int64_t vector_bytes =
        (ambi_matrix_rows(a) + ambi_matrix_cols(a)) * ambi_type_size(ambi_matrix_type(a));
    return 1e-9 * (double)(self->product_bytes + vector_bytes) / self->seconds;
}

static double bytes_an_entry(const trial *self, const ambi_matrix *a)
{
    return ambi_matrix_nnz(a) > 0 ? (double)self->product_bytes / (double)ambi_matrix_nnz(a) : 0;
}

static void print_json_trial(const trial *self, const ambi_matrix *a)
{
    json_open(NULL, '{');
    json_text("format", self->format);
    json_text("outcome", outcome_name(self->outcome));
    if (self->outcome == OUTCOME_TIMED) {
        json_real("seconds", self->seconds);
        json_real("gb_per_s", gigabytes_a_second(self, a));
        json_real("bytes_per_entry", bytes_an_entry(self, a));
        json_real("convert_seconds", self->convert_seconds);
        json_integer("bytes", self->bytes);
        json_integer("block_size", self->block_size);
        json_boolean("dictionary", self->has_dictionary);
    } else {
        json_text("reason", self->reason);
    }
    json_close('}');
}

static void print_json(const comparison *self)
{
    const ambi_matrix *a = self->subject->a;
    problem_print_json(self->subject);
    json_text("auto", ambi_matrix_format(a));
    if (fastest(self) != NULL)
        json_text("fastest", fastest(self)->format);
    json_open("formats", '[');
    for (int i = 0; i < self->count; i++)
        print_json_trial(&self->trials[i], a);
    json_close(']');
    json_close('}');
}

static void print_row(const trial *self, const ambi_matrix *a, bool is_fastest)
{
    printf("%-9s", self->format);
    if (self->outcome != OUTCOME_TIMED) {
        printf(" %s: %s\n", outcome_name(self->outcome), self->reason);
        return;
    }
    printf("%11.2f%9.1f%13.2f%14.2f%13.1f", 1e6 * self->seconds, gigabytes_a_second(self, a),
           bytes_an_entry(self, a), 1e3 * self->convert_seconds,
           self->convert_seconds / self->seconds);
    trial_print_marks(self, a, is_fastest);
}

static void print_text(const comparison *self)
{
    problem_print_text(self->subject);
    printf("\n%-9s%11s%9s%13s%14s%13s\n", "format", "time (us)", "GB/s", "bytes/entry",
           "convert (ms)", "in products");
    for (int i = 0; i < self->count; i++)
        print_row(&self->trials[i], self->subject->a, &self->trials[i] == fastest(self));
}

static int run_trials(comparison *self)
{
    const problem *subject = self->subject;
    reference expected;
    progress_say("multiplying on the host");
    int status = reference_create(subject->a, subject->x, &expected);
    for (int i = 0; i < self->count && status == EXIT_DONE; i++)
        status = trial_run(&self->trials[i], subject, &expected);
    reference_destroy(&expected);
    return status;
}

static int replace_matrix(problem *self, const char *options)
{
    ambi_matrix *copy = NULL;
    CHECK(ambi_matrix_convert(self->a, options, &copy));
    ambi_matrix_destroy(self->a);
    self->a = copy;
    return EXIT_DONE;
}

static int verdict(const comparison *self)
{
    for (const trial *each = self->trials; each < self->trials + self->count; each++)
        if (each->outcome == OUTCOME_WRONG)
            return complain(EXIT_FOUND_FAULT, "in the format %s, %s", each->format, each->reason);
    return EXIT_DONE;
}

/* The trials start from plain CSR. The report describes the matrix as `auto` stores it. */
static int compare_formats(problem *self)
{
    STEP(replace_matrix(self, "format=csr dictionary=0"));
    STEP(problem_vector(self, NULL, problem_cols(self), &self->x));
    CHECK(ambi_array_create(self->context, ambi_matrix_type(self->a), ambi_matrix_rows(self->a),
                            &self->b));
    comparison all;
    comparison_begin(&all, self);
    STEP(run_trials(&all));
    STEP(replace_matrix(self, self->given->matrix_options));
    progress_erase();
    STEP(problem_save_picture(self, chart_times, &all));
    (self->given->flags[FLAG_JSON] != NULL ? print_json : print_text)(&all);
    return verdict(&all);
}

static int run(const request *given)
{
    return problem_run(given, compare_formats);
}

const command bench_command = {
    .name = "bench",
    .summary = "Time y = A x in every storage format, and in cuSPARSE",
    .example = "ambi bench beam.mtx.gz --type f32 --plot times.svg",
    .operand = "MATRIX",
    .flags = 1U << FLAG_DEVICE | 1U << FLAG_PLOT | 1U << FLAG_JSON,
    .picture = "FILE.svg",
    .scopes = SCOPES_OF_FILES | AMBI_SCOPE_CONTEXT | AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX,
    .without = "format",
    .run = run,
};
