#include "sparse/values.h"

#include "base/error.h"

ROUTINE_WITH_CPU(sparse_module, dictionary_collect, .totals = 0);

enum {
    LEAST_CODED_ENTRIES = 1 << 14, /* fewer lie in cache, where decoding only adds a step */
    SAMPLED_ENTRIES = 4096,
};

/* Sets *fits. The flag is in pinned memory, so nothing is copied. */
static ambi_status collect(const storage *self, const device_csr *csr, int64_t count,
                           dictionary_draft *draft, bool *fits)
{
    ambi_context *context = self->context;
    scratch memory;
    TRY(context_scratch(context, &memory));
    dictionary_arguments arguments = {.values = csr->values,
                                      .n = csr->entries,
                                      .count = count,
                                      .draft = draft,
                                      .overflowed = memory.pinned};
    *arguments.overflowed = 0;
    TRY(routine_run(context, &dictionary_collect_routine, self->type, work_of_elements(count),
                    &arguments.control));
    TRY(context_copy(context, COPY_ON_DEVICE, &draft->known, &draft->growing, sizeof(dictionary)));
    TRY(stream_finish(context->streams.active));
    *fits = *arguments.overflowed == 0;
    return AMBI_OK;
}

/* A sample turns most matrices down at once. For the others it finds the common values, so that
 * the full pass seldom needs an atomic. */
static ambi_status draft_dictionary(const storage *self, const device_csr *csr,
                                    dictionary_draft **draft, bool *fits)
{
    TRY(DEVICE_ARRAY(self->context, 1, draft));
    TRY(context_zero(self->context, *draft, sizeof **draft));
    TRY(collect(self, csr, SAMPLED_ENTRIES, *draft, fits));
    return *fits ? collect(self, csr, csr->entries, *draft, fits) : AMBI_OK;
}

static ambi_status allocate_slots(storage *self, size_t size)
{
    void *slots = NULL;
    TRY(context_allocate(self->context, AMBI_MEMORY_DEVICE, self->slots, size, &slots));
    context_release(self->context, self->view.values);
    self->view.values = slots;
    return self->is_padded ? context_zero(self->context, slots, (size_t)self->slots * size)
                           : AMBI_OK;
}

static ambi_status use_dictionary(storage *self, const dictionary *found)
{
    if (self->dictionary == NULL) {
        TRY(DEVICE_ARRAY(self->context, 1, &self->dictionary));
        TRY(allocate_slots(self, sizeof(uint8_t)));
        self->view.dictionary = self->dictionary;
    }
    return context_copy(self->context, COPY_ON_DEVICE, self->dictionary, found, sizeof *found);
}

static ambi_status use_scalars(storage *self)
{
    TRY(allocate_slots(self, type_bytes(self->type)));
    self->view.dictionary = NULL;
    if (self->dictionary == NULL)
        return AMBI_OK;
    return context_copy_now(self->context, COPY_UPLOAD, &self->dictionary->plain,
                            &self->view.values, sizeof(void *));
}

static ambi_status choose_coding(storage *self, const device_csr *csr)
{
    dictionary_draft *draft = NULL;
    bool fits = false;
    ambi_status status = draft_dictionary(self, csr, &draft, &fits);
    if (status == AMBI_OK)
        status = fits ? use_dictionary(self, &draft->known) : use_scalars(self);
    context_release(self->context, draft);
    return status;
}

ambi_status values_create(storage *self, const device_csr *csr, bool may_be_coded)
{
    bool tries = may_be_coded && csr->entries >= LEAST_CODED_ENTRIES;
    TRY(tries ? choose_coding(self, csr) : use_scalars(self));
    return storage_visit(self, VISIT_STORE, csr);
}

ambi_status values_replace(storage *self, const device_csr *csr)
{
    if (self->view.dictionary != NULL)
        TRY(choose_coding(self, csr));
    return storage_visit(self, VISIT_STORE, csr);
}
