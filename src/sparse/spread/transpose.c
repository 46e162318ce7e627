/* Each process transposes its own rows. The result has a row for each place: those of the ghosts go
 * to their owners, and there make up the border. */
#include "sparse/algebra/transpose.h"
#include "base/memory.h"
#include "sparse/given/given.h"
#include "sparse/spread/parts.h"
#include "sparse/spread/remote.h"
#include "sparse/spread/rows.h"

typedef struct turning {
    ambi_context *context;
    layout of_a;
    device_csr turned;
    host_csr leaving;
    mail entries;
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
            remote_entry next = {columns->ghosts[row], self->of_a.rows->first + leaving->columns[k],
                                 number_load(leaving->type, leaving->values, k)};
            TRY(mail_post(&self->entries, owner, &next));
        }
    }
    return mail_deliver(self->context->team, &self->entries);
}

static ambi_status turn(turning *self, const device_csr *a, bool conjugate, device_csr *t,
                        layout *of_t)
{
    TRY(csr_transpose(self->context, a, conjugate, &self->turned, NULL));
    TRY(cut_off_ghosts(self));
    TRY(send_ghosts(self));
    of_t->rows = partition_retain(self->of_a.columns->owners);
    TRY(remote_find_halo(&self->entries, self->of_a.rows, NULL, &of_t->columns));
    for (int64_t k = 0; k < self->entries.items.count; k++) {
        remote_entry *each = remote_entry_at(&self->entries, k);
        each->row -= of_t->rows->first;
        each->column = halo_place(of_t->columns, each->column) - a->rows;
    }
    self->arrived = (host_csr){a->type, self->turned.rows, .cols = of_t->columns->count};
    TRY(remote_to_csr(&self->entries, &self->arrived));
    TRY(device_csr_upload(self->context, &self->arrived, &self->border));
    return parts_join(self->context, &self->turned, &self->border, t);
}

ambi_status rows_transpose(ambi_context *context, const device_csr *a, layout of_a, bool conjugate,
                           device_csr *t, layout *of_t)
{
    if (layout_is_trivial(of_a))
        return csr_transpose(context, a, conjugate, t, NULL);
    turning self = {context, of_a, .entries = mail_of(sizeof(remote_entry))};
    ambi_status status = turn(&self, a, conjugate, t, of_t);
    device_csr_destroy(context, &self.turned);
    device_csr_destroy(context, &self.border);
    host_csr_destroy(&self.leaving);
    host_csr_destroy(&self.arrived);
    return mail_destroy(&self.entries, status);
}
