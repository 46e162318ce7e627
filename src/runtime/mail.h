/* Items for processes that do not know what is coming. It is for set-up: a delivery takes three
 * global steps. */
#ifndef RUNTIME_MAIL_H
#define RUNTIME_MAIL_H

#include "base/growing.h"
#include "runtime/team.h"

typedef struct mail {
    growing items;
    growing ranks; /* an int for each: where it goes, or once delivered where it came from */
} mail;

static inline mail mail_of(size_t item_bytes)
{
    return (mail){{.item_bytes = item_bytes}, {.item_bytes = sizeof(int)}};
}

ambi_status mail_post(mail *self, int rank, const void *item);

/* Collective. Replaces the items with those that have come, by rising sender and then in the order
 * of posting. So delivering them again is a reply. */
ambi_status mail_deliver(team *everyone, mail *self);

/* Returns `outcome`, the status of the work. */
ambi_status mail_destroy(mail *self, ambi_status outcome);

#endif
