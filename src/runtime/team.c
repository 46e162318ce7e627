#include "runtime/team.h"

#include "base/common.h"
#include "runtime/compile/hash.h"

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
    double hash = (double)(XXH3_64bits(first.message, strlen(first.message)) >> (64 - EXACT_BITS));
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

/* Sums `count` values. A process that has only been refused `refuses` too, with no failure of its
 * own. */
static ambi_status tally(team *self, ambi_status own, bool refuses, double *values, int count)
{
    if (self->alarm.status != AMBI_OK)
        return sound_alarm(self);
    double sums[AMBI_BACKEND_TALLY] = {own != AMBI_OK};
    for (int i = 0; i < count; i++)
        sums[1 + i] = values[i];
    TRY(BACKEND_CALL(self, tally, sums, refuses));
    if (sums[0] != 0)
        return settle(self, own);
    for (int i = 0; i < count; i++)
        values[i] = sums[1 + i];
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
    outcome = tally(self, outcome, outcome != AMBI_OK, NULL, 0);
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
    bool fits = count < AMBI_BACKEND_TALLY;
    TRY(tally(self, AMBI_OK, false, values, fits ? count : 0));
    return fits ? AMBI_OK : BACKEND_CALL(self, reduce, AMBI_REDUCE_SUM, values, count);
}

/* What a transport's maximum makes of a NaN is not defined, so the tally counts those. */
ambi_status team_max(team *self, double *values, int count)
{
    if (self == NULL)
        return AMBI_OK;
    double spoilt[AMBI_BACKEND_TALLY];
    for (int i = 0; i < count; i++)
        spoilt[i] = isnan(values[i]) != 0;
    TRY(team_sum(self, spoilt, count));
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

ambi_status team_all_to_all(team *self, const int64_t *to_each, int64_t *from_each)
{
    from_each[0] = to_each[0];
    TRY(team_agree(self));
    return self != NULL ? BACKEND_CALL(self, all_to_all, to_each, from_each) : AMBI_OK;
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
    return was_refused ? tally(self, AMBI_OK, true, NULL, 0) : AMBI_OK;
}
