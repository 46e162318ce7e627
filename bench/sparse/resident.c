#include "sparse/resident.h"

#include <stdio.h>

static void *upload(resident *self, const void *host, int64_t count, size_t size)
{
    void *there = NULL;
    int64_t bytes = count * (int64_t)size;
    must(ambi_memory_allocate(self->context, AMBI_MEMORY_DEVICE, bytes, &there));
    must(ambi_memory_copy(self->context, AMBI_HOST_TO_DEVICE, there, host, bytes));
    self->bytes += bytes;
    return there;
}

resident resident_create(ambi_context *context, const problem *given)
{
    resident self = {.context = context, .given = given};
    int64_t entries = given->offsets[given->n];
    self.offsets = upload(&self, given->offsets, given->n + 1, sizeof *given->offsets);
    self.columns = upload(&self, given->columns, entries, sizeof *given->columns);
    self.values = upload(&self, given->values, entries, given->size);
    return self;
}

void resident_destroy(const resident *self)
{
    must(ambi_memory_free(self->context, self->offsets));
    must(ambi_memory_free(self->context, self->columns));
    must(ambi_memory_free(self->context, self->values));
}

ambi_matrix *resident_matrix(const resident *self, const char *format)
{
    const problem *given = self->given;
    char options[64];
    snprintf(options, sizeof options, "format=%s", format);
    ambi_matrix *a = NULL;
    must(ambi_matrix_from_csr(self->context, given->n, given->n, AMBI_I32, self->offsets,
                              self->columns, given->type, self->values, options, &a));
    return a;
}

/* An allocator that passes on another context's memory. */
typedef struct gauge {
    ambi_context *supplier;
    int64_t now;
    int64_t most;
} gauge;

static void *gauge_take(ambi_memory_kind kind, int64_t bytes, void *user)
{
    gauge *self = user;
    void *block = NULL;
    must(ambi_memory_allocate(self->supplier, kind, bytes, &block));
    if ((self->now += bytes) > self->most)
        self->most = self->now;
    return block;
}

static void gauge_return(ambi_memory_kind kind, void *block, int64_t bytes, void *user)
{
    (void)kind;
    ((gauge *)user)->now -= bytes;
    must(ambi_memory_free(((gauge *)user)->supplier, block));
}

int64_t peak_bytes(const contest *match, void (*work)(const contest *gauged))
{
    char device[32];
    snprintf(device, sizeof device, contest_on(match, "cuda") ? "%s:%d" : "%s",
             ambi_context_kind(match->context), ambi_context_index(match->context));
    gauge held = {.supplier = match->context};
    contest gauged = *match;
    must(ambi_context_create(device, &gauged.context));
    must(ambi_memory_set_allocator(gauged.context,
                                   &(ambi_allocator){gauge_take, gauge_return, &held}));
    work(&gauged);
    ambi_context_destroy(gauged.context);
    return held.most;
}
