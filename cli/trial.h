/* One storage format, tried on the user's matrix: converted, checked, and then timed. */
#ifndef CLI_TRIAL_H
#define CLI_TRIAL_H

#include "problem.h"
#include "reference.h"

typedef enum outcome { OUTCOME_TIMED, OUTCOME_REFUSED, OUTCOME_WRONG } outcome;

enum { FORMAT_BYTES = 32, REASON_BYTES = 512, MAX_FORMATS = 32 };

typedef struct trial {
    char format[FORMAT_BYTES];
    outcome outcome;
    char reason[REASON_BYTES]; /* why it was not timed; if it was, the rest is set */
    double seconds;
    double convert_seconds;
    int64_t product_bytes;
    int64_t bytes;
    int block_size;
    bool has_dictionary;
} trial;

typedef struct comparison {
    const problem *subject;
    int count;
    trial trials[MAX_FORMATS];
} comparison;

/* Names a trial for each format. */
void comparison_begin(comparison *self, const problem *subject);

const char *outcome_name(outcome which);

/* Only converts, and so finds the sizes or a refusal. It returns as the next does. */
int trial_weigh(trial *self, const problem *subject);

/* Converts subject->a to self->format, and multiplies subject->x into subject->b. It returns an
 * exit status, which is EXIT_DONE whatever the outcome. */
int trial_run(trial *self, const problem *subject, const reference *expected);

/* Ends its line in a table, where `a` is as auto stores it. */
void trial_print_marks(const trial *self, const ambi_matrix *a, bool is_fastest);

#endif
