#include "runtime/mail.h"
#include "sparse/descriptor/descriptor.h"

#include <stdlib.h>

lookup lookup_of(const ambi_descriptor *descriptor)
{
    return (lookup){descriptor, numbers_list(), numbers_list()};
}

ambi_status lookup_note(lookup *self, int64_t index)
{
    if (self->descriptor->indices == NULL || descriptor_place(self->descriptor, index) >= 0)
        return AMBI_OK;
    return growing_append(&self->unknown, &index, 1);
}

/* Rising indices go to rising ranks, so the answers come in the order of the questions. */
static ambi_status ask_directory(lookup *self, mail *questions)
{
    const ambi_descriptor *plain = self->descriptor->plain;
    growing_make_set(&self->unknown);
    const int64_t *unknown = self->unknown.items;
    for (int64_t k = 0; k < self->unknown.count; k++)
        TRY(mail_post(questions, partition_owner(plain->shelves, unknown[k]), &unknown[k]));
    TRY(mail_deliver(plain->context->team, questions));
    int64_t *asked = questions->items.items;
    for (int64_t k = 0; k < questions->items.count; k++)
        asked[k] = plain->directory[asked[k] - plain->shelves->first];
    TRY(mail_deliver(plain->context->team, questions));
    return growing_append(&self->numbers, questions->items.items, questions->items.count);
}

ambi_status lookup_resolve(lookup *self)
{
    if (self->descriptor->indices == NULL)
        return AMBI_OK;
    mail questions = mail_of(sizeof(int64_t));
    return mail_destroy(&questions, ask_directory(self, &questions));
}

int64_t lookup_number(const lookup *self, int64_t index)
{
    if (self->descriptor->indices == NULL)
        return index;
    int64_t place = descriptor_place(self->descriptor, index);
    if (place >= 0)
        return halo_number(self->descriptor->halo, place);
    return *(const int64_t *)growing_at(&self->numbers,
                                        set_find(self->unknown.items, self->unknown.count, index));
}

ambi_status lookup_destroy(lookup *self, ambi_status outcome)
{
    free(self->unknown.items);
    free(self->numbers.items);
    return outcome;
}
