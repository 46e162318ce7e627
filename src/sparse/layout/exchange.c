/* Moving a halo's values: from owners to ghosts, and back. */
#include "sparse/layout/arguments.h"
#include "sparse/layout/halo.h"
#include "sparse/routine.h"

static totals pack_on_cpu(const void *arguments, share own)
{
    const pack_arguments job = *(const pack_arguments *)arguments;
    for (span part = share_elements(own, job.count); part.begin < part.end; part.begin++)
        for (int64_t word = 0; word < job.width; word++)
            pack_word(&job, part.begin * job.width + word,
                      job.places[part.begin] * job.step + word);
    return (totals){0};
}

INDEX_ROUTINE(halo_pack, .cpu_untyped = pack_on_cpu);
ROUTINE(sparse_module, halo_add, .totals = 0);

static int64_t source_count(const halo *self)
{
    return self->source_starts[self->neighbours];
}

static ambi_status pack(const halo *self, const void *x, int64_t step, size_t bytes, void **packed)
{
    ambi_context *context = self->owners->context;
    TRY(transfer_room(context, (size_t)source_count(self) * bytes, packed));
    uintptr_t low_bits = (uintptr_t)x | bytes;
    int word_bytes = low_bits % 8 == 0 ? 8 : low_bits % 4 == 0 ? 4 : 1;
    int64_t width = (int64_t)bytes / word_bytes;
    pack_arguments job = {.count = source_count(self),
                          .width = width,
                          .step = step * width,
                          .word_bytes = word_bytes,
                          .places = self->device_sources,
                          .spread = (void *)x,
                          .packed = *packed};
    return routine_each(context, &halo_pack_routine, AMBI_F64, job.count * width, &job.control);
}

ambi_status halo_begin(const halo *self, const void *x, int64_t step, size_t bytes, void *ghosts,
                       transfer *begun)
{
    void *packed = NULL;
    if (self->neighbours > 0)
        TRY(pack(self, x, step, bytes, &packed));
    *begun = (transfer){self->owners->context, self->neighbours, self->ranks,       bytes, packed,
                        self->source_starts,   ghosts,           self->ghost_starts};
    return transfer_begin(begun);
}

static void *ghosts_of(const halo *self, void *extended, size_t bytes)
{
    return (char *)extended + (size_t)self->owners->count * bytes;
}

ambi_status halo_exchange(const halo *self, void *extended, size_t bytes)
{
    if (self == NULL)
        return AMBI_OK;
    transfer begun;
    TRY(halo_begin(self, extended, 1, bytes, ghosts_of(self, extended, bytes), &begun));
    return transfer_end(&begun, AMBI_OK);
}

ambi_status halo_extend(const halo *self, const void *x, size_t bytes, void **extended)
{
    *extended = NULL;
    if (self == NULL)
        return AMBI_OK;
    ambi_context *context = self->owners->context;
    int64_t owned = self->owners->count;
    TRY(context_allocate(context, AMBI_MEMORY_DEVICE, owned + self->count, bytes, extended));
    TRY(context_copy(context, COPY_ON_DEVICE, *extended, x, (size_t)owned * bytes));
    return halo_exchange(self, *extended, bytes);
}

/* Two neighbours may add to one element, so each has a launch of its own. */
ambi_status halo_accumulate(const halo *self, void *extended, ambi_type type, int64_t width)
{
    if (self == NULL || self->neighbours == 0)
        return AMBI_OK;
    ambi_context *context = self->owners->context;
    size_t bytes = (size_t)width * type_bytes(type);
    transfer back = {context,
                     self->neighbours,
                     self->ranks,
                     bytes,
                     ghosts_of(self, extended, bytes),
                     self->ghost_starts,
                     NULL,
                     self->source_starts};
    TRY(transfer_room(context, (size_t)source_count(self) * bytes, &back.in));
    TRY(transfer_begin(&back));
    TRY(transfer_end(&back, AMBI_OK));
    for (int i = 0; i < self->neighbours; i++) {
        int64_t first = self->source_starts[i];
        if (self->source_starts[i + 1] == first)
            continue;
        pack_arguments job = {.count = self->source_starts[i + 1] - first,
                              .width = width,
                              .step = width,
                              .places = self->device_sources + first,
                              .spread = extended,
                              .packed = (char *)back.in + (size_t)first * bytes};
        TRY(routine_each(context, &halo_add_routine, type, job.count * width, &job.control));
    }
    return AMBI_OK;
}
