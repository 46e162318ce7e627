#include "trial.h"

#include "progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 9 };
#define SAMPLE_SECONDS 5e-3 /* a thousand times what it costs to wait for a GPU */

static int refuse(trial *self)
{
    self->outcome = OUTCOME_REFUSED;
    snprintf(self->reason, sizeof self->reason, "%s", ambi_last_error());
    return EXIT_DONE;
}

/* The second conversion counts, since the first loads kernels and fills the pool. */
static ambi_status convert(trial *self, const problem *subject, ambi_matrix **copy)
{
    char options[OPTIONS_BYTES + 2 * FORMAT_BYTES];
    snprintf(options, sizeof options, "%s format=%s", subject->given->matrix_options, self->format);
    ambi_status status = AMBI_OK;
    for (int round = 0; round < 2 && status == AMBI_OK; round++) {
        ambi_matrix_destroy(*copy);
        double began = seconds_now();
        status = ambi_matrix_convert(subject->a, options, copy);
        if (status == AMBI_OK)
            status = ambi_context_synchronize(subject->context);
        self->convert_seconds = seconds_now() - began;
    }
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
    self->product_bytes = ambi_matrix_product_bytes(a);
    self->bytes = ambi_matrix_bytes(a);
    self->block_size = ambi_matrix_block_size(a);
    self->has_dictionary = ambi_matrix_has_dictionary(a);
    return find_median(subject, a, &self->seconds);
}

int trial_run(trial *self, const problem *subject, const reference *expected)
{
    char doing[2 * FORMAT_BYTES];
    snprintf(doing, sizeof doing, "timing %s", self->format);
    progress_say(doing);
    ambi_matrix *copy = NULL;
    ambi_status converted = convert(self, subject, &copy);
    int status = converted == AMBI_ERROR_LIMIT || converted == AMBI_ERROR_MEMORY
                     ? refuse(self)
                     : exit_status(converted);
    if (converted == AMBI_OK)
        status = check_and_time(self, subject, expected, copy);
    ambi_matrix_destroy(copy);
    return status;
}
