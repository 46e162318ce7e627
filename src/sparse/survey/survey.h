/* The facts of a pattern on which the choice of a format rests. They are counts, so they are the
 * same on every device and in every run. */
#ifndef SPARSE_SURVEY_SURVEY_H
#define SPARSE_SURVEY_SURVEY_H

#include "sparse/device_csr.h"

typedef struct survey {
    int64_t longest;    /* row */
    int64_t chain;      /* the most entries that one GPU thread can take without holding up all */
    int64_t overflow;   /* entries that lie past `chain` in their rows */
    int64_t lane_steps; /* what the others cost with a lane a row, idle lanes included */
    int block;          /* the pattern is made of dense blocks of this side; at least 1 */
    double scatter;     /* the share of entries that need a new sector of x; 0 if there are few */
} survey;

/* Waits. */
ambi_status survey_take(ambi_context *context, const device_csr *csr, survey *found);

#endif
