/* Each process transposes its own rows. The result has a row for each place: those of the ghosts go
 * to their owners, and there make up the border. */
#include "sparse/algebra/transpose.h"
#include "base/memory.h"
#include "base/types.h"
#include "runtime/mail.h"
#include "sparse/spread/parts.h"
#include "sparse/spread/rows.h"

#include <string.h>

typedef struct numbered_entry {
    int64_t row;
    int64_t column;
    number value;
} numbered_entry;

typedef struct turning {
    ambi_context *context;
    layout of_a;
    device_csr turned;
    host_csr leaving;
    mail entries;
    growing ghosts;
    host_csr arrived;
    device_csr border;
} turning;

/* Downloads the ghosts' rows, and leaves `turned` the others. */
static ambi_status cut_off_ghosts(turning *self)
{
    device_csr *turned = &self->turned;
    host_csr *leaving = &self->leaving;
    size_t size = type_bytes(turned->type);
    int64_t ghosts = self->of_a.columns->count;
    turned->rows -= ghosts;
    TRY(host_csr_create(leaving, turned->type, ghosts, turned->cols));
    TRY(context_copy_now(self->context, COPY_DOWNLOAD, leaving->offsets,
                         turned->offsets + turned->rows, (size_t)(ghosts + 1) * sizeof(int64_t)));
    turned->entries = leaving->offsets[0];
    for (int64_t row = 0; row <= ghosts; row++)
        leaving->offsets[row] -= turned->entries;
    TRY(host_csr_allocate_counted(leaving));
    size_t count = (size_t)host_csr_entries(leaving);
    TRY(context_copy_now(self->context, COPY_DOWNLOAD, leaving->columns,
                         turned->columns + turned->entries, count * sizeof(int32_t)));
    return context_copy_now(self->context, COPY_DOWNLOAD, leaving->values,
                            (char *)turned->values + (size_t)turned->entries * size, count * size);
}

static ambi_status send_ghosts(turning *self)
{
    const halo *columns = self->of_a.columns;
    const host_csr *leaving = &self->leaving;
    for (int64_t row = 0; row < leaving->rows; row++) {
        int owner = partition_owner(columns->owners, columns->ghosts[row]);
        for (int64_t k = leaving->offsets[row]; k < leaving->offsets[row + 1]; k++) {
            numbered_entry next = {columns->ghosts[row],
                                   self->of_a.rows->first + leaving->columns[k],
                                   number_load(leaving->type, leaving->values, k)};
            TRY(mail_post(&self->entries, owner, &next));
        }
    }
    return mail_deliver(self->context->team, &self->entries);
}

/* A counting sort, in which each row's offset is its cursor, and ends as the next row's offset. A
 * row's entries have come by rising column. */
static ambi_status gather_border(turning *self, layout *of_t)
{
    const numbered_entry *all = self->entries.items.items;
    int64_t count = self->entries.items.count;
    host_csr *csr = &self->arrived;
    for (int64_t k = 0; k < count; k++)
        TRY(growing_append(&self->ghosts, &all[k].column, 1));
    TRY(halo_create(self->of_a.rows, &self->ghosts, &of_t->columns));
    const halo *columns = of_t->columns;
    TRY(host_csr_create(csr, self->turned.type, self->turned.rows, columns->count));
    for (int64_t k = 0; k < count; k++)
        csr->offsets[all[k].row - of_t->rows->first + 1]++;
    TRY(host_csr_allocate_entries(csr));
    for (int64_t k = 0; k < count; k++) {
        int64_t position = csr->offsets[all[k].row - of_t->rows->first]++;
        csr->columns[position] = (int32_t)set_find(columns->ghosts, columns->count, all[k].column);
        number_store(csr->type, csr->values, position, all[k].value);
    }
    memmove(csr->offsets + 1, csr->offsets, (size_t)csr->rows * sizeof *csr->offsets);
    csr->offsets[0] = 0;
    return AMBI_OK;
}

static ambi_status turn(turning *self, const device_csr *a, bool conjugate, device_csr *t,
                        layout *of_t)
{
    TRY(csr_transpose(self->context, a, conjugate, &self->turned, NULL));
    TRY(cut_off_ghosts(self));
    TRY(send_ghosts(self));
    of_t->rows = partition_retain(self->of_a.columns->owners);
    TRY(gather_border(self, of_t));
    TRY(device_csr_upload(self->context, &self->arrived, &self->border));
    return parts_join(self->context, &self->turned, &self->border, t);
}

ambi_status rows_transpose(ambi_context *context, const device_csr *a, layout of_a, bool conjugate,
                           device_csr *t, layout *of_t)
{
    if (layout_is_trivial(of_a))
        return csr_transpose(context, a, conjugate, t, NULL);
    turning self = {context, of_a, .entries = mail_of(sizeof(numbered_entry)),
                    .ghosts = numbers_list()};
    ambi_status status = turn(&self, a, conjugate, t, of_t);
    device_csr_destroy(context, &self.turned);
    device_csr_destroy(context, &self.border);
    free(self.ghosts.items);
    host_csr_destroy(&self.leaving);
    host_csr_destroy(&self.arrived);
    return mail_destroy(&self.entries, status);
}
