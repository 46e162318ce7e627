#include "runtime/mirror.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"

#include <inttypes.h>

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
    size_t element_bytes;
    char *memory[2]; /* by side; `cpu` has the host's alone */
    intervals states;
    loan *loans;
    int loan_count;
    loan *exports;
    int64_t uploaded_at; /* the context's drains at the latest upload: if equal, it may be queued */
    int64_t counts[COUNTER_COUNT];
};

ambi_status mirror_create(ambi_context *context, int64_t length, size_t element_bytes,
                          mirror **created)
{
    mirror *self = memory_allocate_zeroed(1, sizeof *self);
    if (self == NULL)
        return AMBI_ERROR_MEMORY;
    atomic_init(&self->references, 1);
    self->context = context_retain(context);
    self->element_bytes = element_bytes;
    self->uploaded_at = -1;
    *created = self;
    return intervals_create(&self->states, length, ZERO);
}

mirror *mirror_retain(mirror *self)
{
    atomic_fetch_add(&self->references, 1);
    return self;
}

void mirror_destroy(mirror *self)
{
    if (self == NULL || atomic_fetch_sub(&self->references, 1) > 1)
        return;
    context_release(self->context, MEMORY_DEVICE, self->memory[AMBI_DEVICE]);
    free(self->memory[AMBI_HOST]); /* second, since an upload may have been queued */
    intervals_destroy(&self->states);
    ambi_context_destroy(self->context);
    free(self);
}

int64_t mirror_count(const mirror *self, ambi_counter counter)
{
    return (unsigned)counter <= AMBI_COUNT_DOWNLOAD_BYTES ? self->counts[counter] : -1;
}

/* Memory and copies */

static ambi_side actual_side(const loan *self)
{
    return context_is_host(self->mirror->context) ? AMBI_HOST : self->side;
}

static char *address(const mirror *self, ambi_side side, int64_t position)
{
    return self->memory[side] + (size_t)position * self->element_bytes;
}

static size_t bytes_of(const mirror *self, range part)
{
    return (size_t)(part.end - part.begin) * self->element_bytes;
}

static ambi_status allocate(mirror *self, ambi_side side)
{
    if (self->memory[side] != NULL)
        return AMBI_OK;
    void *memory = NULL;
    if (side == AMBI_HOST)
        memory = memory_allocate(self->states.length, self->element_bytes);
    else
        TRY(context_allocate(self->context, MEMORY_DEVICE, self->states.length, self->element_bytes,
                             &memory));
    self->memory[side] = memory;
    return memory != NULL ? AMBI_OK : AMBI_ERROR_MEMORY;
}

/* The host side must not change under an upload. */
static ambi_status finish_uploads(mirror *self)
{
    bool queued = self->uploaded_at == self->context->drains;
    return queued ? ambi_context_synchronize(self->context) : AMBI_OK;
}

static ambi_status clear(mirror *self, ambi_side side, range part)
{
    char *start = address(self, side, part.begin);
    if (side == AMBI_DEVICE)
        return context_zero(self->context, start, bytes_of(self, part));
    memory_zero(start, bytes_of(self, part), self->context->device->threads);
    return AMBI_OK;
}

static ambi_status fetch(mirror *self, ambi_side side, range part)
{
    copy_kind kind = side == AMBI_HOST ? COPY_DOWNLOAD : COPY_UPLOAD;
    ambi_side other = side == AMBI_HOST ? AMBI_DEVICE : AMBI_HOST;
    TRY(context_copy(self->context, kind, address(self, side, part.begin),
                     address(self, other, part.begin), bytes_of(self, part)));
    context_count_copy(self->context, kind, bytes_of(self, part), self->counts);
    if (kind == COPY_UPLOAD)
        self->uploaded_at = self->context->drains;
    return AMBI_OK;
}

/* Validity */

/* Applies `repair` to each stretch of `where` that is stale on `side`, and ZERO or not. */
static ambi_status repair_each(mirror *self, ambi_side side, range where, unsigned zero,
                               ambi_status (*repair)(mirror *, ambi_side, range))
{
    for (;;) {
        range stale = intervals_find(&self->states, where, 1U << side | ZERO, zero);
        if (stale.begin == stale.end)
            return AMBI_OK;
        TRY(repair(self, side, stale));
        where.begin = stale.end;
    }
}

/* Makes `where` valid on `side`: at once on the host, and in stream order on the device. */
static ambi_status refresh(mirror *self, ambi_side side, range where)
{
    int64_t downloads = self->counts[AMBI_COUNT_DOWNLOADS];
    TRY(repair_each(self, side, where, ZERO, clear));
    TRY(repair_each(self, side, where, 0, fetch));
    if (self->counts[AMBI_COUNT_DOWNLOADS] > downloads)
        TRY(ambi_context_synchronize(self->context));
    intervals_change(&self->states, where, ~0U, 1U << side);
    return AMBI_OK;
}

static void mark_written(mirror *self, ambi_side side, range where)
{
    intervals_change(&self->states, where, 0, 1U << side);
}

static ambi_status gather_runs(mirror *self, ambi_side side)
{
    range all = {0, self->states.length};
    TRY(refresh(self, side, all));
    if (self->states.count > MAX_RUNS / 2)
        mark_written(self, side, all);
    return AMBI_OK;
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
        mark_written(self->mirror, actual_side(export), shared_range(self, export));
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
        TRY(refresh(owner, actual_side(export), shared_range(self, export)));
        if (export->side == AMBI_HOST)
            TRY(finish_uploads(owner));
    }
    return AMBI_OK;
}

/* Leaves room to record the writes of every open loan, and of `joining` more. */
static ambi_status prepare(loan *self, int joining)
{
    mirror *owner = self->mirror;
    ambi_side side = actual_side(self);
    TRY(allocate(owner, side));
    TRY(adopt_exports(self));
    TRY(intervals_reserve(&owner->states, owner->loan_count + joining + 1));
    if (self->access & AMBI_READ)
        TRY(refresh(owner, side, self->range));
    if (side == AMBI_HOST && (self->access & AMBI_WRITE))
        TRY(finish_uploads(owner));
    self->pointer = address(owner, side, self->range.begin);
    return AMBI_OK;
}

static ambi_status limit_runs(const loan *self)
{
    mirror *owner = self->mirror;
    if (owner->states.count <= MAX_RUNS || owner->loans != NULL || owner->exports != NULL)
        return AMBI_OK;
    TRY(allocate(owner, actual_side(self)));
    return gather_runs(owner, actual_side(self));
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

ambi_status mirror_release(loan *loans, int count, ambi_status outcome)
{
    bool done = outcome == AMBI_OK || outcome == AMBI_NOT_CONVERGED;
    for (int i = 0; i < count; i++) {
        mirror *owner = loans[i].mirror;
        unlink_loan(&owner->loans, &loans[i]);
        owner->loan_count--;
        if (done && (loans[i].access & AMBI_WRITE))
            mark_written(owner, actual_side(&loans[i]), loans[i].range);
    }
    for (int i = 0; done && i < count; i++)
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
    mark_written(owner, actual_side(export), export->range);
}
