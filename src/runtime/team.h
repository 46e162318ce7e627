/* A context's processes, and what they do together on the host. A context that is alone has no
 * team, and NULL then serves as one.
 *
 * No process is ever left waiting for one that has failed. Work that communicates lies in a
 * COLLECTIVE region, and uses TRY like any other. Each step of it either swaps parcels with
 * neighbours, or begins with a *tally*: a sum of fixed size, whose first value counts failures. A
 * process that fails goes straight to the tally that ends its region, and there refuses all
 * parcels. That meets whichever step the others have reached, and so all learn of the failure. From
 * then on their steps fail at once, until they have left the region too. A
 * tally also tells if the processes have come to different steps. */
#ifndef RUNTIME_TEAM_H
#define RUNTIME_TEAM_H

#include "base/error.h"
#include "base/options.h"

#include <ambi/backend.h>

#include <stdbool.h>

enum { TEAM_TALLIED = AMBI_BACKEND_TALLY - 3 }; /* the values that one tally sums */

typedef struct failure {
    ambi_status status;
    char message[ERROR_MESSAGE_BYTES];
} failure;

/* A block of the context's memory, which grows to the largest size asked of it. */
typedef struct staging {
    void *memory;
    size_t bytes;
} staging;

typedef struct team {
    ambi_backend backend;
    int depth;     /* of regions */
    failure alarm; /* that all know of */
    int alarm_depth;
    int64_t descriptors;  /* that have been made */
    ambi_parcel *parcels; /* room for one a process */

    /* For one transfer at a time between devices. The context's pool ends the memory. */
    staging packed;
    staging pinned_out;
    staging pinned_in;
    struct device_event *ready;
} team;

static inline int team_rank(const team *self)
{
    return self != NULL ? self->backend.rank : 0;
}

static inline int team_size(const team *self)
{
    return self != NULL ? self->backend.processes : 1;
}

/* Yields the status of `call` on all processes: the first one's failure, if any has failed. */
#define COLLECTIVE(team, call) (team_enter(team), team_leave(team, call))
void team_enter(team *self);
ambi_status team_leave(team *self, ambi_status outcome);

/* REQUIRE, for a public function on its way to a region. */
#define REQUIRE_ON_ALL(team, pointer)                                                              \
    do {                                                                                           \
        if ((pointer) == NULL) {                                                                   \
            error_set("%s: '%s' is NULL", __func__, #pointer);                                     \
            (void)COLLECTIVE(team, AMBI_ERROR_ARGUMENT);                                           \
            return AMBI_ERROR_ARGUMENT;                                                            \
        }                                                                                          \
    } while (0)

/* Fails if any process has. */
ambi_status team_agree(team *self);

/* In place. The second takes at most TEAM_TALLIED values, and keeps a NaN. */
ambi_status team_sum(team *self, double *values, int count);
ambi_status team_max(team *self, double *values, int count);

/* These take whole numbers of up to 53 bits. */
ambi_status team_total(team *self, int64_t *value);
ambi_status team_greatest(team *self, int64_t *value);

/* Refuses processes whose values differ. `what` is plural, as "the totals". */
ambi_status team_require_same(team *self, int64_t value, const char *what);
ambi_status team_require_same_options(team *self, const option_set *options);

ambi_status team_all_to_all(team *self, const int64_t *to_each, int64_t *from_each);

/* Swaps the first `count` of the team's parcels. If the first succeeds the second must follow,
 * whatever fails in between. */
ambi_status team_start(team *self, int count);
ambi_status team_finish(team *self);

#endif
