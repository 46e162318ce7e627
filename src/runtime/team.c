#include "runtime/team.h"

#include "base/common.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define BACKEND_CALL(team, entry, ...) (team)->backend.entry((team)->backend.state, __VA_ARGS__)

enum { EXACT_BITS = 53 };

static ambi_status sound_alarm(const team *self)
{
    return FAIL(self->alarm.status, "%s", self->alarm.message);
}

/* The first process that has failed tells the others why. It is named, unless all say the same. */
static ambi_status settle(team *self, ambi_status own)
{
    enum { RANK, DEPTH, MOST_HASH, LEAST_HASH, CLAIMS };
    failure first = {own, ""};
    snprintf(first.message, sizeof first.message, "%s", ambi_last_error());
    double hash = (double)(text_digest(first.message) >> (64 - EXACT_BITS));
    double claims[CLAIMS] = {-self->backend.rank, -self->depth, hash, -hash};
    if (own == AMBI_OK)
        memcpy(claims, (double[CLAIMS]){-INFINITY, -INFINITY, INFINITY, INFINITY}, sizeof claims);
    TRY(BACKEND_CALL(self, reduce, AMBI_REDUCE_MAX, claims, CLAIMS));
    TRY(BACKEND_CALL(self, broadcast, (int)-claims[RANK], &first, (int)sizeof first));
    error_set("%s", first.message);
    if (claims[MOST_HASH] != -claims[LEAST_HASH])
        error_set("process %d: %s", (int)-claims[RANK], first.message);
    self->alarm.status = first.status;
    self->alarm_depth = (int)-claims[DEPTH];
    snprintf(self->alarm.message, sizeof self->alarm.message, "%s", ambi_last_error());
    return first.status;
}

/* What a tally is for. With the number of values and the depth, that is its signature. */
typedef enum step { STEP_LEAVE, STEP_SUM, STEP_MAX, STEP_ALL_TO_ALL, STEPS } step;

enum { FAILURES, SIGNATURES, SQUARED_SIGNATURES, FIRST_VALUE };
_Static_assert(FIRST_VALUE + TEAM_TALLIED == AMBI_BACKEND_TALLY, "the values fill the tally");

/* Numbers are all equal just if their variance is 0. These are small, so that is exact. */
static ambi_status check_in_step(team *self, const double *sums)
{
    if (sums[SQUARED_SIGNATURES] * self->backend.processes == sums[SIGNATURES] * sums[SIGNATURES])
        return AMBI_OK;
    self->alarm = (failure){AMBI_ERROR_ARGUMENT, "the processes are not making the same collective "
                                                 "call, or not with the same arguments"};
    self->alarm_depth = 1;
    return sound_alarm(self);
}

/* Sums the values, if they fit. A process that has only been refused `refuses` too, with no failure
 * of its own. */
static ambi_status tally(team *self, step what, ambi_status own, bool refuses, double *values,
                         int count)
{
    enum { COUNTS = 61, DEPTHS = 4 };
    if (self->alarm.status != AMBI_OK)
        return sound_alarm(self);
    double signature = (self->depth % DEPTHS * COUNTS + count % COUNTS) * STEPS + (int)what;
    double sums[AMBI_BACKEND_TALLY] = {own != AMBI_OK, signature, signature * signature};
    int tallied = count <= TEAM_TALLIED ? count : 0;
    for (int i = 0; i < tallied; i++)
        sums[FIRST_VALUE + i] = values[i];
    TRY(BACKEND_CALL(self, tally, sums, refuses));
    TRY(sums[FAILURES] != 0 ? settle(self, own) : check_in_step(self, sums));
    for (int i = 0; i < tallied; i++)
        values[i] = sums[FIRST_VALUE + i];
    return AMBI_OK;
}

void team_enter(team *self)
{
    if (self != NULL)
        self->depth++;
}

ambi_status team_leave(team *self, ambi_status outcome)
{
    if (self == NULL)
        return outcome;
    outcome = tally(self, STEP_LEAVE, outcome, outcome != AMBI_OK, NULL, 0);
    if (self->depth-- <= self->alarm_depth)
        self->alarm.status = AMBI_OK;
    return outcome;
}

ambi_status team_agree(team *self)
{
    return team_sum(self, NULL, 0);
}

ambi_status team_sum(team *self, double *values, int count)
{
    if (self == NULL)
        return AMBI_OK;
    TRY(tally(self, STEP_SUM, AMBI_OK, false, values, count));
    return count <= TEAM_TALLIED ? AMBI_OK
                                 : BACKEND_CALL(self, reduce, AMBI_REDUCE_SUM, values, count);
}

/* What a transport's maximum makes of a NaN is not defined, so the tally counts those. */
ambi_status team_max(team *self, double *values, int count)
{
    if (self == NULL)
        return AMBI_OK;
    double spoilt[TEAM_TALLIED];
    for (int i = 0; i < count; i++)
        spoilt[i] = isnan(values[i]) != 0;
    TRY(tally(self, STEP_MAX, AMBI_OK, false, spoilt, count));
    TRY(BACKEND_CALL(self, reduce, AMBI_REDUCE_MAX, values, count));
    for (int i = 0; i < count; i++)
        values[i] = spoilt[i] != 0 ? NAN : values[i];
    return AMBI_OK;
}

ambi_status team_total(team *self, int64_t *value)
{
    double sum = (double)*value;
    TRY(team_sum(self, &sum, 1));
    *value = (int64_t)sum;
    return AMBI_OK;
}

ambi_status team_greatest(team *self, int64_t *value)
{
    double most = (double)*value;
    TRY(team_max(self, &most, 1));
    *value = (int64_t)most;
    return AMBI_OK;
}

ambi_status team_require_same(team *self, int64_t value, const char *what)
{
    double digest = (double)(hash64((uint64_t)value) >> (64 - EXACT_BITS));
    double bounds[2] = {digest, -digest};
    TRY(team_max(self, bounds, 2));
    return bounds[0] == -bounds[1]
               ? AMBI_OK
               : FAIL(AMBI_ERROR_ARGUMENT, "%s differ between processes, and must not", what);
}

ambi_status team_require_same_options(team *self, const option_set *options)
{
    uint64_t digest = 0;
    for (option_key key = 0; key < OPTION_COUNT; key++)
        digest = hash64(digest ^ option_digest(options, key));
    ambi_status status = team_require_same(self, (int64_t)digest, "the options");
    for (option_key key = 0; status != AMBI_OK && key < OPTION_COUNT; key++) {
        char what[2 * OPTION_WORD_BYTES];
        snprintf(what, sizeof what, "the values of %s", ambi_option_at((int)key)->key);
        TRY(team_require_same(self, (int64_t)option_digest(options, key), what));
    }
    return status;
}

ambi_status team_all_to_all(team *self, const int64_t *to_each, int64_t *from_each)
{
    from_each[0] = to_each[0];
    if (self == NULL)
        return AMBI_OK;
    TRY(tally(self, STEP_ALL_TO_ALL, AMBI_OK, false, NULL, 0));
    return BACKEND_CALL(self, all_to_all, to_each, from_each);
}

ambi_status team_start(team *self, int count)
{
    return self->alarm.status != AMBI_OK ? sound_alarm(self)
                                         : BACKEND_CALL(self, start, self->parcels, count);
}

ambi_status team_finish(team *self)
{
    int was_refused = 0;
    TRY(BACKEND_CALL(self, finish, &was_refused));
    return was_refused ? tally(self, STEP_LEAVE, AMBI_OK, true, NULL, 0) : AMBI_OK;
}
