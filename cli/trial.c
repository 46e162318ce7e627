#include "trial.h"

#include "progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 9 };
#define SAMPLE_SECONDS 5e-3 /* a thousand times what it costs to wait for a GPU */

const char *outcome_name(outcome which)
{
    return which == OUTCOME_TIMED ? "timed" : which == OUTCOME_REFUSED ? "refused" : "wrong";
}

/* The choices of the option `format`, but for those that stand for another. */
void comparison_begin(comparison *self, const problem *subject)
{
    *self = (comparison){.subject = subject};
    int index = 0;
    while (strcmp(ambi_option_at(index)->key, "format") != 0)
        index++;
    const char *rest = ambi_option_at(index)->values;
    while (*rest != '\0' && self->count < MAX_FORMATS) {
        char *name = self->trials[self->count].format;
        int length = (int)strcspn(rest, "|");
        snprintf(name, FORMAT_BYTES, "%.*s", length, rest);
        self->count += strcmp(name, "auto") != 0 && strcmp(name, "tune") != 0;
        rest += length + (rest[length] == '|');
    }
}

static int refuse(trial *self)
{
    self->outcome = OUTCOME_REFUSED;
    snprintf(self->reason, sizeof self->reason, "%s", ambi_last_error());
    return EXIT_DONE;
}

static ambi_status convert(trial *self, const problem *subject, ambi_matrix **copy)
{
    char options[OPTIONS_BYTES + 2 * FORMAT_BYTES];
    snprintf(options, sizeof options, "%s format=%s", subject->given->matrix_options, self->format);
    double began = seconds_now();
    ambi_status status = ambi_matrix_convert(subject->a, options, copy);
    if (status == AMBI_OK)
        status = ambi_context_synchronize(subject->context);
    self->convert_seconds = seconds_now() - began;
    return status;
}

/* Leaves *copy NULL if the format refuses. */
static int store(trial *self, const problem *subject, ambi_matrix **copy)
{
    ambi_status status = convert(self, subject, copy);
    if (status != AMBI_OK) {
        ambi_matrix_destroy(*copy);
        *copy = NULL;
        return status == AMBI_ERROR_LIMIT || status == AMBI_ERROR_MEMORY ? refuse(self)
                                                                         : exit_status(status);
    }
    self->product_bytes = ambi_matrix_product_bytes(*copy);
    self->bytes = ambi_matrix_bytes(*copy);
    self->block_size = ambi_matrix_block_size(*copy);
    self->has_dictionary = ambi_matrix_has_dictionary(*copy);
    return EXIT_DONE;
}

int trial_weigh(trial *self, const problem *subject)
{
    char doing[2 * FORMAT_BYTES];
    snprintf(doing, sizeof doing, "trying %s", self->format);
    progress_say(doing);
    ambi_matrix *copy = NULL;
    int status = store(self, subject, &copy);
    ambi_matrix_destroy(copy);
    return status;
}

static int time_products(const problem *subject, const ambi_matrix *a, int64_t count, double *each)
{
    double began = seconds_now();
    for (int64_t i = 0; i < count; i++)
        CHECK(ambi_spmv(1, a, subject->x, 0, subject->b));
    CHECK(ambi_context_synchronize(subject->context));
    *each = (seconds_now() - began) / (double)count;
    return EXIT_DONE;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Finding how many products fill a sample also warms the device up. */
static int find_median(const problem *subject, const ambi_matrix *a, double *seconds)
{
    double samples[SAMPLES];
    int64_t count = 1;
    for (;; count *= 2) {
        STEP(time_products(subject, a, count, samples));
        if (samples[0] * (double)count >= SAMPLE_SECONDS)
            break;
    }
    for (int i = 0; i < SAMPLES; i++)
        STEP(time_products(subject, a, count, &samples[i]));
    qsort(samples, SAMPLES, sizeof *samples, compare);
    *seconds = samples[SAMPLES / 2];
    return EXIT_DONE;
}

/* y starts as NaN, so that a row which the product skips cannot pass on an earlier result. */
static int check_and_time(trial *self, const problem *subject, const reference *expected,
                          const ambi_matrix *a)
{
    int64_t wrong_row = -1;
    CHECK(ambi_vector_fill(NAN, subject->b));
    CHECK(ambi_spmv(1, a, subject->x, 0, subject->b));
    STEP(reference_compare(expected, subject->b, &wrong_row));
    if (wrong_row >= 0) {
        self->outcome = OUTCOME_WRONG;
        snprintf(self->reason, sizeof self->reason,
                 "row %" PRId64 " (counting from 1) differs from the host's product",
                 wrong_row + 1);
        return EXIT_DONE;
    }
    self->outcome = OUTCOME_TIMED;
    return find_median(subject, a, &self->seconds);
}

/* The second conversion counts, since the first loads kernels and fills the pool. */
int trial_run(trial *self, const problem *subject, const reference *expected)
{
    STEP(trial_weigh(self, subject));
    if (self->outcome == OUTCOME_REFUSED)
        return EXIT_DONE;
    ambi_matrix *copy = NULL;
    STEP(store(self, subject, &copy));
    int status = copy != NULL ? check_and_time(self, subject, expected, copy) : EXIT_DONE;
    ambi_matrix_destroy(copy);
    return status;
}

void trial_print_marks(const trial *self, const ambi_matrix *a, bool is_fastest)
{
    printf("%s%s%s", strcmp(self->format, ambi_matrix_format(a)) == 0 ? "  auto" : "",
           is_fastest ? "  fastest" : "", self->has_dictionary ? "  dictionary" : "");
    if (self->block_size > 1)
        printf("  %dx%d blocks", self->block_size, self->block_size);
    putchar('\n');
}
