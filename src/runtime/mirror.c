#include "runtime/mirror.h"

#include "base/common.h"
#include "base/error.h"
#include "base/ledger.h"
#include "base/memory.h"
#include "device/check/check.h"
#include "runtime/recording.h"
#include "runtime/uses.h"

#include <inttypes.h>
#include <stdio.h>

/* A position's state. One that is valid on neither side is ZERO. */
enum {
    ON_HOST = 1 << AMBI_HOST,
    ON_DEVICE = 1 << AMBI_DEVICE,
    ZERO = 4, /* never written, so a side becomes valid by being cleared */
};

/* Past this many runs, one copy of everything is cheaper than keeping track: a copy's fixed cost
 * buys some 50 kB. */
enum { MAX_RUNS = 1024 };

struct mirror {
    atomic_int references;
    ambi_context *context;
    mirror_plan plan;
    bool is_single;  /* the two sides are one memory: on `cpu`, or unified */
    char *memory[2]; /* by side */
    intervals states;
    uses uses;
    loan *loans;
    int loan_count;
    loan *exports;
    int64_t counts[COUNTER_COUNT];
    char name[64];
};

/* Memory and copies */

static unsigned state_of(const mirror *self, ambi_side side)
{
    return self->is_single ? ON_HOST | ON_DEVICE : 1U << side;
}

static char *address(const mirror *self, ambi_side side, int64_t position)
{
    return self->memory[side] + (size_t)position * self->plan.element_bytes;
}

static size_t bytes_of(const mirror *self, range part)
{
    return (size_t)(part.end - part.begin) * self->plan.element_bytes;
}

static void set_memory(mirror *self, ambi_side side, void *memory)
{
    self->memory[side] = memory;
    if (self->is_single)
        self->memory[!side] = memory;
}

static bool is_ordinary_memory(const mirror *self, ambi_side side)
{
    return side == AMBI_HOST && !self->is_single && self->plan.storage != STORAGE_PINNED;
}

static void name_for_checker(const mirror *self)
{
    if (self->context->device->checks)
        check_name(self->memory[AMBI_DEVICE], self->name);
}

static ambi_status allocate(mirror *self, ambi_side side)
{
    const mirror_plan *plan = &self->plan;
    if (self->memory[side] != NULL)
        return AMBI_OK;
    ambi_memory_kind kind = plan->storage == STORAGE_UNIFIED        ? AMBI_MEMORY_UNIFIED
                            : side == AMBI_HOST && !self->is_single ? AMBI_MEMORY_PINNED
                                                                    : AMBI_MEMORY_DEVICE;
    void *memory = NULL;
    if (is_ordinary_memory(self, side))
        memory = memory_allocate(plan->length, plan->element_bytes);
    else
        TRY(context_allocate(self->context, kind, plan->length, plan->element_bytes, &memory));
    set_memory(self, side, memory);
    name_for_checker(self);
    return memory != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

ambi_status mirror_copy(const loan *reason, const command *copy)
{
    mirror *self = reason->mirror;
    TRY(context_run(self->context, copy));
    context_count(self->context, copy, self->counts);
    if (self->context->timeline == NULL || context_is_host(self->context))
        return AMBI_OK;
    char line[256];
    snprintf(line, sizeof line, "%s, %s[%" PRId64 "]: to the %s for %s", self->name,
             ambi_type_name(self->plan.type), self->plan.length,
             copy->kind == COPY_UPLOAD ? "device" : "host", reason->cause);
    ledger_add(ledger_find(LEDGER_ARRAYS, line), 1, 0, (int64_t)copy->bytes);
    return AMBI_OK;
}

/* The host must not touch unified memory under a kernel, nor change its side under an upload. */
static ambi_status await_host_access(mirror *self, range where, ambi_access access)
{
    unsigned kinds = self->is_single       ? uses_hindering(access)
                     : access & AMBI_WRITE ? USE_READS_HOST
                                           : 0;
    return uses_await(&self->uses, self->context, where, kinds);
}

static ambi_status clear(const loan *reason, range part)
{
    mirror *self = reason->mirror;
    command zeros = {.kind = COMMAND_SET,
                     .to = address(self, reason->side, part.begin),
                     .bytes = bytes_of(self, part)};
    if (reason->side == AMBI_HOST) {
        memory_set(zeros.to, 0, zeros.bytes, self->context->device->threads);
        return AMBI_OK;
    }
    TRY(context_run(self->context, &zeros));
    return uses_note(&self->uses, self->context, part, AMBI_WRITE);
}

static ambi_status fetch(const loan *reason, range part)
{
    mirror *self = reason->mirror;
    bool up = reason->side == AMBI_DEVICE;
    command copy = {.kind = up ? COPY_UPLOAD : COPY_DOWNLOAD,
                    .to = address(self, reason->side, part.begin),
                    .from = address(self, up ? AMBI_HOST : AMBI_DEVICE, part.begin),
                    .bytes = bytes_of(self, part)};
    TRY(uses_follow(&self->uses, self->context, part, uses_hindering(up ? AMBI_WRITE : AMBI_READ)));
    TRY(mirror_copy(reason, &copy));
    return up ? uses_note(&self->uses, self->context, part, AMBI_WRITE | USE_READS_HOST) : AMBI_OK;
}

/* Validity */

/* Applies `repair` to each stretch of `where` that is stale on the loan's side, and ZERO or not. */
static ambi_status repair_each(const loan *reason, range where, unsigned zero,
                               ambi_status (*repair)(const loan *, range))
{
    for (;;) {
        range stale =
            intervals_find(&reason->mirror->states, where, 1U << reason->side | ZERO, zero);
        if (stale.begin == stale.end)
            return AMBI_OK;
        TRY(repair(reason, stale));
        where.begin = stale.end;
    }
}

/* Makes `where` valid on the loan's side: at once on the host, and in stream order on the device.
 */
static ambi_status refresh(const loan *reason, range where)
{
    mirror *self = reason->mirror;
    if (intervals_all_have(&self->states, state_of(self, reason->side)))
        return AMBI_OK;
    int64_t downloads = self->counts[AMBI_COUNT_DOWNLOADS];
    TRY(repair_each(reason, where, ZERO, clear));
    TRY(repair_each(reason, where, 0, fetch));
    if (self->counts[AMBI_COUNT_DOWNLOADS] > downloads)
        TRY(stream_finish(self->context->streams.active));
    intervals_change(&self->states, where, ~0U, state_of(self, reason->side));
    return AMBI_OK;
}

static void mark_written(mirror *self, ambi_side side, range where)
{
    intervals_change(&self->states, where, 0, state_of(self, side));
}

static ambi_status gather_runs(const loan *reason)
{
    mirror *self = reason->mirror;
    range all = {0, self->states.length};
    TRY(refresh(reason, all));
    if (self->states.count > MAX_RUNS / 2)
        mark_written(self, reason->side, all);
    return AMBI_OK;
}

/* Lifetime */

ambi_status mirror_create(ambi_context *context, const mirror_plan *plan, mirror **created)
{
    static atomic_llong arrays_named;
    mirror *self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    atomic_init(&self->references, 1);
    self->context = context_retain(context);
    self->plan = *plan;
    self->is_single = context_is_host(context) || plan->storage == STORAGE_UNIFIED;
    if (context->timeline != NULL)
        snprintf(self->name, sizeof self->name, "array %lld", ++arrays_named);
    *created = self;
    TRY(intervals_create(&self->states, plan->length,
                         plan->wrapped != NULL ? state_of(self, plan->wrapped_side) : ZERO));
    set_memory(self, plan->wrapped_side, plan->wrapped);
    return AMBI_OK;
}

mirror *mirror_retain(mirror *self)
{
    atomic_fetch_add(&self->references, 1);
    return self;
}

/* The user's memory gets the last values, and is then the user's alone. */
static void unwrap(mirror *self)
{
    loan last = {self,
                 {0, self->plan.length},
                 self->plan.wrapped_side,
                 AMBI_READ,
                 .cause = "ambi_array_destroy"};
    (void)refresh(&last, last.range);
    if (last.side == AMBI_DEVICE)
        (void)uses_await(&self->uses, self->context, last.range, AMBI_READ_WRITE);
    set_memory(self, last.side, NULL);
}

/* Nobody hears how these waits end, so a kernel's failed check is kept from them. */
static void settle(mirror *self)
{
    ambi_context *context = self->context;
    ambi_failure *record = context->failures.record;
    context->failures.record = NULL;
    if (self->plan.wrapped != NULL && self->memory[self->plan.wrapped_side] != NULL)
        unwrap(self);
    (void)uses_await(&self->uses, context, (range){0, self->plan.length}, USE_READS_HOST);
    context->failures.record = record;
}

void mirror_destroy(mirror *self)
{
    if (self == NULL || atomic_fetch_sub(&self->references, 1) > 1)
        return;
    settle(self);
    context_release(self->context, self->memory[AMBI_DEVICE]);
    if (is_ordinary_memory(self, AMBI_HOST))
        free(self->memory[AMBI_HOST]);
    else if (!self->is_single)
        context_release(self->context, self->memory[AMBI_HOST]);
    intervals_destroy(&self->states);
    context_let_go(self->context);
    free(self);
}

bool mirror_has_host_side(const mirror *self)
{
    return self->plan.storage != STORAGE_DEVICE;
}

void mirror_set_name(mirror *self, const char *name)
{
    snprintf(self->name, sizeof self->name, "%s", name);
    name_for_checker(self);
}

int64_t mirror_count(const mirror *self, ambi_counter counter)
{
    return (unsigned)counter <= AMBI_COUNT_DOWNLOAD_BYTES ? self->counts[counter] : -1;
}

/* Loans and exports */

static void unlink_loan(loan **list, const loan *self)
{
    while (*list != self)
        list = &(*list)->next;
    *list = self->next;
}

static ambi_status check_conflicts(const loan *wanted)
{
    if (wanted->side == AMBI_HOST) {
        TRY(recording_forbids(wanted->mirror->context, wanted->cause));
        if (!mirror_has_host_side(wanted->mirror))
            return FAIL(AMBI_ERROR_ARGUMENT, "%s: the array has storage=device, and no host side",
                        wanted->cause);
    }
    for (const loan *open = wanted->mirror->loans; open != NULL; open = open->next)
        if (range_overlaps(open->range, wanted->range) &&
            ((open->access | wanted->access) & AMBI_WRITE) != 0)
            return FAIL(AMBI_ERROR_LENT,
                        "elements [%" PRId64 ", %" PRId64
                        ") of an array (or of a view's parent) are lent for %s on the "
                        "%s; call ambi_array_give_back first",
                        open->range.begin, open->range.end,
                        open->access == AMBI_READ ? "reading" : "writing",
                        open->side == AMBI_HOST ? "host" : "device");
    return AMBI_OK;
}

static range shared_range(const loan *a, const loan *b)
{
    return (range){max64(a->range.begin, b->range.begin), min64(a->range.end, b->range.end)};
}

/* Whoever holds an export may have written to it at any time. */
static ambi_status adopt_exports(const loan *self)
{
    for (const loan *export = self->mirror->exports; export != NULL; export = export->next) {
        TRY(intervals_reserve(&self->mirror->states, self->mirror->loan_count + 1));
        mark_written(self->mirror, export->side, shared_range(self, export));
    }
    return AMBI_OK;
}

/* ...and may read it, or write it again, as soon as the call returns. */
static ambi_status update_exports(const loan *self)
{
    mirror *owner = self->mirror;
    for (const loan *export = owner->exports; export != NULL; export = export->next) {
        if (!range_overlaps(self->range, export->range))
            continue;
        TRY(intervals_reserve(&owner->states, owner->loan_count + 1));
        TRY(refresh(export, shared_range(self, export)));
        if (export->side == AMBI_HOST)
            TRY(await_host_access(owner, shared_range(self, export), AMBI_READ_WRITE));
    }
    return AMBI_OK;
}

/* Leaves room to record the writes of every open loan, and of `joining` more. */
static ambi_status prepare(loan *self, int joining)
{
    mirror *owner = self->mirror;
    TRY(allocate(owner, self->side));
    self->pointer = address(owner, self->side, self->range.begin);
    self->is_recorded = owner->context->recording != NULL;
    if (self->is_recorded)
        return AMBI_OK;
    TRY(adopt_exports(self));
    TRY(intervals_reserve(&owner->states, owner->loan_count + joining + 1));
    if (self->access & AMBI_READ)
        TRY(refresh(self, self->range));
    if (self->side == AMBI_HOST)
        return await_host_access(owner, self->range, self->access);
    return uses_follow(&owner->uses, owner->context, self->range, uses_hindering(self->access));
}

static ambi_status limit_runs(const loan *self)
{
    mirror *owner = self->mirror;
    if (owner->states.count <= MAX_RUNS || owner->loans != NULL || owner->exports != NULL ||
        owner->context->recording != NULL)
        return AMBI_OK;
    TRY(allocate(owner, self->side));
    return gather_runs(self);
}

ambi_status mirror_acquire(loan *loans, int count)
{
    for (int i = 0; i < count; i++)
        TRY(check_conflicts(&loans[i]));
    for (int i = 0; i < count; i++)
        TRY(limit_runs(&loans[i]));
    for (int i = 0; i < count; i++)
        TRY(prepare(&loans[i], count));
    for (int i = 0; i < count; i++) {
        mirror *owner = loans[i].mirror;
        loans[i].next = owner->loans;
        owner->loans = &loans[i];
        owner->loan_count++;
    }
    return AMBI_OK;
}

/* Work that failed part of the way may still be queued. */
static ambi_status note_use(const loan *self, bool done)
{
    mirror *owner = self->mirror;
    if (self->is_recorded)
        return done ? recording_borrow(owner->context->recording, self) : AMBI_OK;
    return self->side == AMBI_DEVICE
               ? uses_note(&owner->uses, owner->context, self->range, self->access)
               : AMBI_OK;
}

ambi_status mirror_release(loan *loans, int count, ambi_status outcome)
{
    bool done = outcome == AMBI_OK || outcome == AMBI_NOT_CONVERGED;
    for (int i = count - 1; i >= 0; i--) {
        mirror *owner = loans[i].mirror;
        unlink_loan(&owner->loans, &loans[i]);
        owner->loan_count--;
        if (done && (loans[i].access & AMBI_WRITE) && !loans[i].is_recorded)
            mark_written(owner, loans[i].side, loans[i].range);
    }
    for (int i = 0; i < count; i++)
        TRY(note_use(&loans[i], done));
    for (int i = 0; done && i < count && !loans[i].is_recorded; i++)
        TRY(update_exports(&loans[i]));
    return outcome;
}

ambi_status mirror_export(loan *export)
{
    mirror *owner = export->mirror;
    for (const loan *other = owner->exports; other != NULL; other = other->next)
        if (other->side != export->side && range_overlaps(other->range, export->range))
            return FAIL(AMBI_ERROR_LENT,
                        "the array's other side is exported; give that back first");
    TRY(mirror_acquire(export, 1));
    TRY(mirror_release(export, 1, AMBI_OK));
    export->next = owner->exports;
    owner->exports = export;
    owner->loan_count++; /* keeps room to record its last writes */
    return AMBI_OK;
}

void mirror_unexport(loan *export)
{
    mirror *owner = export->mirror;
    unlink_loan(&owner->exports, export);
    owner->loan_count--;
    mark_written(owner, export->side, export->range);
}
