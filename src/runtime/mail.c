#include "runtime/mail.h"

#include "base/memory.h"

#include <string.h>

ambi_status mail_post(mail *self, int rank, const void *item)
{
    TRY(growing_append(&self->ranks, &rank, 1));
    return growing_append(&self->items, item, 1);
}

ambi_status mail_destroy(mail *self, ambi_status outcome)
{
    free(self->items.items);
    free(self->ranks.items);
    *self = mail_of(self->items.item_bytes);
    return outcome;
}

/* The first three have a number for each process. */
typedef struct delivery {
    int64_t *going;
    int64_t *coming;
    int64_t *next;
    growing sorted;
} delivery;

static ambi_status sort_by_rank(const mail *self, int processes, delivery *now)
{
    const int *ranks = self->ranks.items;
    for (int64_t i = 0; i < self->items.count; i++)
        now->going[ranks[i]]++;
    for (int rank = 1; rank < processes; rank++)
        now->next[rank] = now->next[rank - 1] + now->going[rank - 1];
    TRY(growing_reserve(&now->sorted, self->items.count));
    for (int64_t i = 0; i < self->items.count; i++)
        memcpy(growing_at(&now->sorted, now->next[ranks[i]]++), growing_at(&self->items, i),
               self->items.item_bytes);
    return AMBI_OK;
}

static ambi_status swap(team *everyone, mail *self, const delivery *now)
{
    int64_t size = (int64_t)self->items.item_bytes;
    int count = 0;
    for (int rank = 0; rank < team_size(everyone); rank++) {
        ambi_parcel next = {rank, growing_at(&now->sorted, now->next[rank] - now->going[rank]),
                            now->going[rank] * size, growing_at(&self->items, self->items.count),
                            now->coming[rank] * size};
        if (rank == team_rank(everyone))
            memcpy(next.in, next.out, (size_t)next.in_bytes);
        else if (next.out_bytes + next.in_bytes > 0)
            everyone->parcels[count++] = next;
        self->items.count += now->coming[rank];
        while (self->ranks.count < self->items.count)
            ((int *)self->ranks.items)[self->ranks.count++] = rank;
    }
    if (count == 0)
        return AMBI_OK;
    TRY(team_start(everyone, count));
    return team_finish(everyone);
}

static ambi_status deliver(team *everyone, mail *self, delivery *now)
{
    TRY(mail_destroy(self, sort_by_rank(self, team_size(everyone), now)));
    TRY(team_all_to_all(everyone, now->going, now->coming));
    int64_t total = 0;
    for (int rank = 0; rank < team_size(everyone); rank++)
        total += now->coming[rank];
    TRY(growing_reserve(&self->items, total));
    TRY(growing_reserve(&self->ranks, total));
    TRY(team_agree(everyone));
    return swap(everyone, self, now);
}

ambi_status mail_deliver(team *everyone, mail *self)
{
    int64_t processes = team_size(everyone);
    int64_t *counts = memory_allocate_zeroed(3 * processes, sizeof *counts);
    if (counts == NULL)
        return AMBI_ERROR_MEMORY;
    delivery now = {
        counts, counts + processes, counts + 2 * processes, {.item_bytes = self->items.item_bytes}};
    ambi_status status = deliver(everyone, self, &now);
    free(now.sorted.items);
    free(counts);
    return status;
}
