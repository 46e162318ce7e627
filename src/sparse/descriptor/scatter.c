/* Between a whole vector and its parts. Each element travels through the host, behind the position
 * that it is to have. */
#include "base/memory.h"
#include "runtime/array.h"
#include "runtime/mail.h"
#include "sparse/descriptor/descriptor.h"

#include <inttypes.h>
#include <string.h>

typedef struct shipment {
    const ambi_descriptor *descriptor;
    size_t bytes; /* of an element */
    mail items;
    char *item; /* room for one */
    const char *from;
    int64_t count;
    int64_t first; /* index; or for a gather, the root */
} shipment;

static ambi_status post(shipment *self, int64_t k, int rank, int64_t position)
{
    memcpy(self->item, &position, sizeof position);
    memcpy(self->item + sizeof position, self->from + (size_t)k * self->bytes, self->bytes);
    return mail_post(&self->items, rank, self->item);
}

static ambi_status post_to_root(shipment *self)
{
    for (int64_t k = 0; k < self->count; k++)
        TRY(post(self, k, (int)self->first, descriptor_index(self->descriptor, k)));
    return AMBI_OK;
}

static ambi_status post_by_number(shipment *self, lookup *numbers)
{
    const partition *owners = descriptor_owners(self->descriptor);
    for (int64_t k = 0; k < self->count; k++)
        TRY(lookup_note(numbers, self->first + k));
    TRY(lookup_resolve(numbers));
    for (int64_t k = 0; k < self->count; k++) {
        int64_t ordinal = lookup_number(numbers, self->first + k);
        int owner = partition_owner(owners, ordinal);
        TRY(post(self, k, owner, ordinal - owners->starts[owner]));
    }
    return AMBI_OK;
}

static ambi_status post_to_owners(shipment *self)
{
    lookup numbers = lookup_of(self->descriptor);
    return lookup_destroy(&numbers, post_by_number(self, &numbers));
}

static ambi_status unpack(const shipment *self, ambi_array *to)
{
    char *values = NULL;
    TRY(ambi_array_lend(to, AMBI_HOST, AMBI_WRITE, (void **)&values));
    for (int64_t k = 0; k < self->items.items.count; k++) {
        const char *item = growing_at(&self->items.items, k);
        int64_t position = 0;
        memcpy(&position, item, sizeof position);
        memcpy(values + (size_t)position * self->bytes, item + sizeof position, self->bytes);
    }
    return ambi_array_give_back(to, values);
}

static ambi_status carry(shipment *self, ambi_status (*post_all)(shipment *), ambi_array *from,
                         ambi_array *to)
{
    team *everyone = self->descriptor->context->team;
    TRY(team_require_same(everyone, (int64_t)self->bytes, "the arrays' types"));
    if (from != NULL)
        TRY(ambi_array_lend(from, AMBI_HOST, AMBI_READ, (void **)&self->from));
    ambi_status status = post_all(self);
    if (from != NULL)
        TRY(ambi_array_give_back(from, self->from));
    TRY(status);
    TRY(mail_deliver(everyone, &self->items));
    return to != NULL ? unpack(self, to) : AMBI_OK;
}

static ambi_status ship(const ambi_descriptor *descriptor, ambi_status (*post_all)(shipment *),
                        int64_t first, size_t bytes, ambi_array *from, ambi_array *to)
{
    shipment self = {descriptor,
                     bytes,
                     mail_of(sizeof(int64_t) + bytes),
                     memory_allocate(1, sizeof(int64_t) + bytes),
                     .count = from != NULL ? ambi_array_length(from) : 0,
                     .first = first};
    ambi_status status = self.item != NULL ? carry(&self, post_all, from, to) : AMBI_ERROR_MEMORY;
    free(self.item);
    return mail_destroy(&self.items, status);
}

ambi_status descriptor_route(const ambi_descriptor *self, int64_t first, ambi_array *stretch,
                             ambi_array *part)
{
    return ship(self, post_to_owners, first, part->element_bytes, stretch, part);
}

static ambi_status move(const ambi_descriptor *self, int root, ambi_array *whole, ambi_array *part,
                        bool gathers, const char *call)
{
    const partition *owners = descriptor_owners(self);
    TRY(descriptor_check_root(self->context, root, call));
    if (ambi_array_length(part) != owners->count)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: the part has %" PRId64 " elements, and must have %" PRId64, call,
                    ambi_array_length(part), owners->count);
    if (root != team_rank(self->context->team))
        whole = NULL;
    else if (whole == NULL || ambi_array_length(whole) != owners->total ||
             whole->type != part->type || whole->element_bytes != part->element_bytes)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: the whole must have %" PRId64 " elements of the part's type, %s", call,
                    owners->total, ambi_type_name(part->type));
    if (ambi_array_context(part) != self->context ||
        (whole != NULL && ambi_array_context(whole) != self->context))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%s: an array belongs to another context than the descriptor", call);
    return gathers ? ship(self, post_to_root, root, part->element_bytes, part, whole)
                   : descriptor_route(self, 0, whole, part);
}

ambi_status ambi_descriptor_scatter(const ambi_descriptor *descriptor, int root, ambi_array *whole,
                                    ambi_array *part)
{
    REQUIRE(descriptor);
    team *everyone = descriptor->context->team;
    REQUIRE_ON_ALL(everyone, part);
    return COLLECTIVE(everyone, move(descriptor, root, whole, part, false, __func__));
}

ambi_status ambi_descriptor_gather(const ambi_descriptor *descriptor, int root, ambi_array *part,
                                   ambi_array *whole)
{
    REQUIRE(descriptor);
    team *everyone = descriptor->context->team;
    REQUIRE_ON_ALL(everyone, part);
    return COLLECTIVE(everyone, move(descriptor, root, whole, part, true, __func__));
}
