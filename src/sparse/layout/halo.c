#include "sparse/layout/halo.h"

#include "base/memory.h"
#include "runtime/mail.h"
#include "sparse/host_csr.h"

/* Walks the ghosts and the requests together, since both rise by rank. */
static void list_neighbours(halo *self, const mail *requests)
{
    const partition *owners = self->owners;
    const int *senders = requests->ranks.items;
    int64_t ghost = 0;
    int64_t source = 0;
    for (int rank = 0; rank < team_size(partition_team(owners)); rank++) {
        while (ghost < self->count && self->ghosts[ghost] < owners->starts[rank + 1])
            ghost++;
        for (; source < requests->items.count && senders[source] == rank; source++)
            self->sources[source] =
                (int32_t)(*(int64_t *)growing_at(&requests->items, source) - owners->first);
        int i = self->neighbours;
        if (ghost == self->ghost_starts[i] && source == self->source_starts[i])
            continue;
        self->ranks[self->neighbours++] = rank;
        self->ghost_starts[i + 1] = ghost;
        self->source_starts[i + 1] = source;
    }
}

static ambi_status plan(halo *self, mail *requests)
{
    ambi_context *context = self->owners->context;
    TRY(host_csr_check_size(0, self->owners->count + self->count));
    for (int64_t i = 0; i < self->count; i++)
        TRY(mail_post(requests, partition_owner(self->owners, self->ghosts[i]), &self->ghosts[i]));
    TRY(mail_deliver(context->team, requests));
    int64_t sent = requests->items.count;
    int64_t processes = team_size(context->team);
    self->ranks = memory_allocate(processes, sizeof *self->ranks);
    self->ghost_starts = memory_allocate_zeroed(processes, sizeof *self->ghost_starts);
    self->source_starts = memory_allocate_zeroed(processes, sizeof *self->source_starts);
    self->sources = memory_allocate(sent, sizeof *self->sources);
    if (self->ranks == NULL || self->ghost_starts == NULL || self->source_starts == NULL ||
        self->sources == NULL)
        return AMBI_ERROR_MEMORY;
    list_neighbours(self, requests);
    if (sent == 0)
        return AMBI_OK;
    TRY(DEVICE_ARRAY(context, sent, &self->device_sources));
    return context_copy_now(context, COPY_UPLOAD, self->device_sources, self->sources,
                            (size_t)sent * sizeof *self->sources);
}

ambi_status halo_create(const partition *owners, growing *numbers, halo **made)
{
    growing_make_set(numbers);
    growing ghosts = *numbers;
    *numbers = numbers_list();
    halo *self = *made = memory_allocate(1, sizeof *self);
    if (self == NULL) {
        free(ghosts.items);
        return AMBI_ERROR_MEMORY;
    }
    *self = (halo){1, partition_retain(owners), ghosts.count, .ghosts = ghosts.items};
    mail requests = mail_of(sizeof(int64_t));
    return mail_destroy(&requests, plan(self, &requests));
}

halo *halo_retain(const halo *self)
{
    halo *shared = (halo *)self;
    if (shared != NULL)
        shared->references++;
    return shared;
}

void halo_destroy(halo *self)
{
    if (self == NULL || --self->references > 0)
        return;
    context_release(self->owners->context, self->device_sources);
    partition_destroy(self->owners);
    free(self->ghosts);
    free(self->ranks);
    free(self->ghost_starts);
    free(self->source_starts);
    free(self->sources);
    free(self);
}

int64_t halo_place(const halo *self, int64_t ordinal)
{
    if (partition_owns(self->owners, ordinal))
        return ordinal - self->owners->first;
    int64_t ghost = set_find(self->ghosts, self->count, ordinal);
    return ghost >= 0 ? self->owners->count + ghost : -1;
}
