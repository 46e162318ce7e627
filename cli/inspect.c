/* ambi inspect: what a matrix is like, and what `auto` makes of it. */
#include "anatomy.h"
#include "json.h"
#include "pattern.h"
#include "progress.h"
#include "trial.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct findings {
    anatomy body;
    comparison formats;
    const char *method;
    const char *precond;
    const char *why;
} findings;

static double mean_row(const ambi_matrix *a)
{
    return ambi_matrix_rows(a) > 0 ? (double)ambi_matrix_nnz(a) / (double)ambi_matrix_rows(a) : 0;
}

static void print_json_formats(const comparison *all)
{
    json_open("formats", '[');
    for (const trial *each = all->trials; each < all->trials + all->count; each++) {
        json_open(NULL, '{');
        json_text("format", each->format);
        if (each->outcome == OUTCOME_REFUSED) {
            json_text("reason", each->reason);
        } else {
            json_integer("bytes", each->bytes);
            json_integer("block_size", each->block_size);
            json_boolean("dictionary", each->has_dictionary);
        }
        json_close('}');
    }
    json_close(']');
}

static void print_json(const problem *self, const findings *found)
{
    const anatomy *body = &found->body;
    problem_print_json(self);
    json_text("symmetry", body->symmetry);
    json_real("asymmetry", body->asymmetry);
    json_integer("shortest_row", body->shortest_row);
    json_real("mean_row", mean_row(self->a));
    json_integer("longest_row", body->longest_row);
    json_integer("empty_rows", body->empty_rows);
    json_integer("lower_bandwidth", body->lower_bandwidth);
    json_integer("upper_bandwidth", body->upper_bandwidth);
    json_integer("zero_diagonals", body->zero_diagonals);
    json_integer("dominant_rows", body->dominant_rows);
    json_integer("balanced_rows", body->balanced_rows);
    json_integer("not_finite", body->not_finite);
    json_text("format_why", ambi_matrix_format_reason(self->a));
    json_text("method", found->method);
    json_text("precond", found->precond);
    json_text("method_why", found->why);
    print_json_formats(&found->formats);
    json_close('}');
}

static void print_anatomy(const ambi_matrix *a, const anatomy *body)
{
    bool is_pattern = strcmp(body->symmetry, "pattern") == 0;
    printf("symmetry  %s", is_pattern ? "of the pattern alone" : body->symmetry);
    if ((is_pattern || strcmp(body->symmetry, "none") == 0) && body->asymmetry > 0)
        printf("; mirrored entries differ by up to %.1e of the largest", body->asymmetry);
    printf("\nrows      %" PRId64 " to %" PRId64 " entries, %.1f on average; %" PRId64 " empty\n",
           body->shortest_row, body->longest_row, mean_row(a), body->empty_rows);
    printf("bandwidth %" PRId64 " below the diagonal, %" PRId64 " above\n", body->lower_bandwidth,
           body->upper_bandwidth);
    printf("diagonal  zero in %" PRId64 " rows; outweighs the rest of the row in %" PRId64
           ", and equals it in %" PRId64 "\n",
           body->zero_diagonals, body->dominant_rows, body->balanced_rows);
    if (body->not_finite > 0)
        printf("values    Inf or NaN in %" PRId64 " entries\n", body->not_finite);
}

static void print_format(const trial *self, const ambi_matrix *a)
{
    printf("%-9s", self->format);
    if (self->outcome == OUTCOME_REFUSED) {
        printf(" refused: %s\n", self->reason);
        return;
    }
    printf("%14" PRId64 "%13.2f", self->bytes,
           (double)self->bytes / fmax(1, (double)ambi_matrix_nnz(a)));
    trial_print_marks(self, a, false);
}

static void print_text(const problem *self, const findings *found)
{
    problem_print_text(self);
    print_anatomy(self->a, &found->body);
    printf("auto      %s, since %s\n", ambi_matrix_format(self->a),
           ambi_matrix_format_reason(self->a));
    printf("          %s with %s first, since %s\n", found->method, found->precond, found->why);
    printf("\n%-9s%14s%13s\n", "format", "bytes", "bytes/entry");
    for (int i = 0; i < found->formats.count; i++)
        print_format(&found->formats.trials[i], self->a);
}

static int examine(const problem *self, const host_matrix *copy)
{
    findings found = {.body = anatomy_of(copy)};
    CHECK(ambi_solver_predict(self->a, NULL, &found.method, &found.precond, &found.why));
    comparison_begin(&found.formats, self);
    for (int i = 0; i < found.formats.count; i++)
        STEP(trial_weigh(&found.formats.trials[i], self));
    progress_erase();
    STEP(problem_save_picture(self, pattern_png, copy));
    const char *const *flags = self->given->flags;
    (flags[FLAG_JSON] != NULL ? print_json : print_text)(self, &found);
    if (flags[FLAG_JSON] != NULL || flags[FLAG_PLOT] != NULL)
        return EXIT_DONE;
    putchar('\n');
    return pattern_print(copy) ? EXIT_DONE : complain(EXIT_BROKEN, "out of memory");
}

static int inspect(problem *self)
{
    progress_say("inspecting");
    host_matrix copy;
    int status = host_matrix_create(self->a, &copy);
    if (status == EXIT_DONE)
        status = examine(self, &copy);
    host_matrix_destroy(&copy);
    return status;
}

static int run(const request *given)
{
    return problem_run(given, inspect);
}

const command inspect_command = {
    .name = "inspect",
    .summary = "Describe a matrix, draw its pattern, and say what auto would choose",
    .example = "ambi inspect beam.mtx.gz --plot pattern.png",
    .operand = "MATRIX",
    .flags = 1U << FLAG_DEVICE | 1U << FLAG_PLOT | 1U << FLAG_JSON,
    .picture = "FILE.png",
    .scopes = SCOPES_OF_FILES | AMBI_SCOPE_CONTEXT | AMBI_SCOPE_VALUES | AMBI_SCOPE_MATRIX,
    .without = "format",
    .run = run,
};
