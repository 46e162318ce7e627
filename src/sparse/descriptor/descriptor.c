/* A descriptor's life, and what it tells of itself. */
#include "sparse/descriptor/descriptor.h"

#include "base/common.h"
#include "base/memory.h"
#include "runtime/mail.h"

#include <inttypes.h>
#include <string.h>

static int64_t place_count(const ambi_descriptor *self)
{
    return self->halo->owners->count + self->halo->count;
}

static ambi_status allocate(ambi_context *context, int64_t base, ambi_descriptor **made)
{
    int64_t serial = 0;
    if (context->team != NULL) {
        TRY(team_greatest(context->team, &context->team->descriptors));
        serial = ++context->team->descriptors;
    }
    *made = memory_allocate(1, sizeof **made);
    if (*made == NULL)
        return AMBI_ERROR_MEMORY;
    **made = (ambi_descriptor){1, context_retain(context), base, serial, .plain = *made};
    return AMBI_OK;
}

ambi_status descriptor_from_partition(const partition *owners, int64_t base, ambi_descriptor **made)
{
    growing none = numbers_list();
    TRY(allocate(owners->context, base, made));
    return halo_create(owners, &none, &(*made)->halo);
}

/* The slot that has the index, or the empty one where it belongs. */
static int64_t find_slot(const ambi_descriptor *self, int64_t index)
{
    int64_t slot = (int64_t)(hash64((uint64_t)index) & (uint64_t)self->slot_mask);
    while (self->slots[slot] >= 0 && self->indices[self->slots[slot]] != index)
        slot = (slot + 1) & self->slot_mask;
    return slot;
}

static ambi_status hash_places(ambi_descriptor *self)
{
    int64_t slots = INT64_C(2) << bits_to_count(place_count(self));
    self->slot_mask = slots - 1;
    self->slots = memory_allocate(slots, sizeof *self->slots);
    if (self->slots == NULL)
        return AMBI_ERROR_MEMORY;
    memset(self->slots, -1, (size_t)slots * sizeof *self->slots);
    for (int64_t place = 0; place < place_count(self); place++)
        self->slots[find_slot(self, self->indices[place])] = (int32_t)place;
    return AMBI_OK;
}

typedef struct record {
    int64_t index;
    int64_t ordinal;
} record;

/* There are as many claims as indices, so if none is repeated, none is missing. */
static ambi_status fill_directory(ambi_descriptor *self, mail *claims)
{
    const partition *owners = descriptor_owners(self);
    TRY(partition_evenly(self->context, owners->total, 1, &self->shelves));
    for (int64_t place = 0; place < owners->count; place++) {
        record claim = {self->indices[place], owners->first + place};
        if (claim.index < 0 || claim.index >= owners->total)
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "indices[%" PRId64 "] is %" PRId64 ", but the processes list %" PRId64
                        " in all, which count from %" PRId64,
                        place, claim.index + self->base, owners->total, self->base);
        TRY(mail_post(claims, partition_owner(self->shelves, claim.index), &claim));
    }
    TRY(mail_deliver(self->context->team, claims));
    self->directory = memory_allocate(self->shelves->count, sizeof *self->directory);
    if (self->directory == NULL)
        return AMBI_ERROR_MEMORY;
    memset(self->directory, -1, (size_t)self->shelves->count * sizeof *self->directory);
    for (int64_t k = 0; k < claims->items.count; k++) {
        const record *claim = growing_at(&claims->items, k);
        int64_t *ordinal = &self->directory[claim->index - self->shelves->first];
        if (*ordinal >= 0)
            return FAIL(AMBI_ERROR_ARGUMENT,
                        "index %" PRId64 " is listed by process %d, and again by process %d",
                        claim->index + self->base, partition_owner(owners, *ordinal),
                        partition_owner(owners, claim->ordinal));
        *ordinal = claim->ordinal;
    }
    return AMBI_OK;
}

ambi_status descriptor_from_list(ambi_context *context, growing *indices, int64_t base,
                                 ambi_descriptor **made)
{
    partition *owners = NULL;
    TRY(growing_reserve(indices, 0));
    ambi_status status = partition_from_count(context, indices->count, &owners);
    if (status == AMBI_OK)
        status = descriptor_from_partition(owners, base, made);
    partition_destroy(owners);
    TRY(status);
    (*made)->indices = indices->items;
    *indices = numbers_list();
    mail claims = mail_of(sizeof(record));
    TRY(mail_destroy(&claims, fill_directory(*made, &claims)));
    return hash_places(*made);
}

/* Owners send the indices as they would values, so those arrive in the order of the ghosts. */
static ambi_status name_ghosts(ambi_descriptor *self, mail *names)
{
    const halo *ghosts = self->halo;
    const int64_t *owned = self->plain->indices;
    for (int i = 0; i < ghosts->neighbours; i++)
        for (int64_t k = ghosts->source_starts[i]; k < ghosts->source_starts[i + 1]; k++)
            TRY(mail_post(names, ghosts->ranks[i], &owned[ghosts->sources[k]]));
    TRY(mail_deliver(self->context->team, names));
    self->indices = memory_allocate(place_count(self), sizeof *self->indices);
    if (self->indices == NULL)
        return AMBI_ERROR_MEMORY;
    int64_t count = ghosts->owners->count;
    memcpy(self->indices, owned, (size_t)count * sizeof *owned);
    memcpy(self->indices + count, names->items.items, (size_t)ghosts->count * sizeof *owned);
    return hash_places(self);
}

ambi_status descriptor_with_halo(const ambi_descriptor *owners, const halo *ghosts,
                                 ambi_descriptor **made)
{
    TRY(allocate(owners->context, owners->base, made));
    (*made)->plain = descriptor_retain(owners->plain);
    (*made)->halo = halo_retain(ghosts);
    mail names = mail_of(sizeof(int64_t));
    return owners->indices != NULL ? mail_destroy(&names, name_ghosts(*made, &names)) : AMBI_OK;
}

ambi_descriptor *descriptor_retain(const ambi_descriptor *self)
{
    ambi_descriptor *shared = (ambi_descriptor *)self;
    shared->references++;
    return shared;
}

// NOLINTNEXTLINE(misc-no-recursion): a plain descriptor keeps no other
void ambi_descriptor_destroy(ambi_descriptor *descriptor)
{
    if (descriptor == NULL || --descriptor->references > 0)
        return;
    if (descriptor->plain != descriptor)
        ambi_descriptor_destroy(descriptor->plain);
    halo_destroy(descriptor->halo);
    partition_destroy(descriptor->shelves);
    free(descriptor->indices);
    free(descriptor->slots);
    free(descriptor->directory);
    context_let_go(descriptor->context);
    free(descriptor);
}

ambi_status descriptor_deliver(ambi_descriptor **made, ambi_status outcome)
{
    if (outcome != AMBI_OK) {
        ambi_descriptor_destroy(*made);
        *made = NULL;
    }
    return outcome;
}

int64_t descriptor_place(const ambi_descriptor *self, int64_t index)
{
    return self->indices != NULL ? self->slots[find_slot(self, index)]
                                 : halo_place(self->halo, index);
}

bool descriptor_is_aligned(const ambi_descriptor *a, const ambi_descriptor *b)
{
    return a->plain == b->plain || (a->indices == NULL && b->indices == NULL &&
                                    partition_is_same(descriptor_owners(a), descriptor_owners(b)));
}

ambi_status descriptor_check_root(const ambi_context *context, int root, const char *call)
{
    if (root < 0 || root >= team_size(context->team))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: the root is %d, and the processes are 0 to %d", call,
                    root, team_size(context->team) - 1);
    return team_require_same(context->team, root, "the roots");
}

int64_t ambi_descriptor_total(const ambi_descriptor *descriptor)
{
    return descriptor != NULL ? descriptor_owners(descriptor)->total : -1;
}

int64_t ambi_descriptor_owned(const ambi_descriptor *descriptor)
{
    return descriptor != NULL ? descriptor_owners(descriptor)->count : -1;
}

int64_t ambi_descriptor_ghosts(const ambi_descriptor *descriptor)
{
    return descriptor != NULL ? descriptor->halo->count : -1;
}

int64_t ambi_descriptor_to_global(const ambi_descriptor *descriptor, int64_t local)
{
    if (descriptor == NULL || local < descriptor->base ||
        local - descriptor->base >= place_count(descriptor))
        return -1;
    return descriptor_index(descriptor, local - descriptor->base) + descriptor->base;
}

int64_t ambi_descriptor_to_local(const ambi_descriptor *descriptor, int64_t global)
{
    if (descriptor == NULL || global < descriptor->base)
        return -1;
    int64_t place = descriptor_place(descriptor, global - descriptor->base);
    return place >= 0 ? place + descriptor->base : -1;
}
