/* A stable sort by key brings each entry's terms together, in the order given, and a scan numbers
 * the entries. At its peak that takes 24 bytes a term, or 32 past 2^31 terms, and the pattern. */
#include "base/common.h"
#include "base/error.h"
#include "runtime/primitives.h"
#include "sparse/assembly/draft.h"

INDEX_ROUTINE(assembly_count_disorder, .totals = 1);
INDEX_ROUTINE(assembly_number_terms, .totals = 0);
INDEX_ROUTINE(assembly_mark_entries, .totals = 0);
INDEX_ROUTINE(assembly_store_entries, .totals = 0);
INDEX_ROUTINE(assembly_store_offsets, .totals = 0);

/* The keys change places with the ranks, which are one more. */
ambi_status draft_allocate_keys(draft *self, int64_t terms)
{
    self->origin.terms = terms;
    self->keys =
        (key_list){.count = terms, .rows = self->rows, .column_bits = bits_to_count(self->cols)};
    return DEVICE_ARRAY(self->context, terms + 1, &self->keys.of);
}

static size_t term_number_bytes(const draft *self)
{
    return self->keys.count > INT32_MAX ? sizeof(int64_t) : sizeof(int32_t);
}

static ambi_status allocate_term_numbers(const draft *self, int64_t count, integers *list)
{
    size_t size = term_number_bytes(self);
    list->are_wide = size == sizeof(int64_t);
    return context_allocate(self->context, AMBI_MEMORY_DEVICE, count, size, &list->of);
}

static merge_arguments arguments_of(const draft *self, int64_t *ranks)
{
    device_csr csr = {.rows = self->rows,
                      .entries = self->entries,
                      .offsets = self->offsets.pointer,
                      .columns = self->columns.pointer};
    return (merge_arguments){
        .keys = self->keys, .ranks = ranks, .map = self->origin.map, .csr = csr};
}

static ambi_status run(const draft *self, const routine *kernel, int64_t n, int64_t *ranks)
{
    merge_arguments arguments = arguments_of(self, ranks);
    return routine_each(self->context, kernel, self->term_type, n, &arguments.control);
}

static ambi_status sort_terms(draft *self, bool by_column, int64_t **spare_keys)
{
    key_list *keys = &self->keys;
    integers *order = &self->origin.map.order;
    integers spare_order = {0};
    TRY(allocate_term_numbers(self, keys->count, order));
    TRY(run(self, &assembly_number_terms_routine, keys->count, NULL));
    TRY(allocate_term_numbers(self, keys->count, &spare_order));
    sort_job job = {
        .count = keys->count,
        .first_bit = by_column ? keys->column_bits : 0,
        .end_bit = keys->column_bits + bits_to_count(keys->rows + 1),
        .keys = (uint64_t *)keys->of,
        .spare_keys = (uint64_t *)*spare_keys,
        .payload_bytes = term_number_bytes(self),
        .payload = order->of,
        .spare_payload = spare_order.of,
    };
    ambi_status status = context_sort(self->context, &job);
    keys->of = (int64_t *)job.keys;
    *spare_keys = (int64_t *)job.spare_keys;
    order->of = job.payload;
    context_release(self->context, job.spare_payload);
    return status;
}

static ambi_status store_pattern(draft *self, int64_t *ranks)
{
    ambi_context *context = self->context;
    int64_t terms = self->keys.count;
    TRY(run(self, &assembly_mark_entries_routine, terms, ranks));
    TRY(context_scan(context, ranks, terms, &self->entries));
    TRY(borrowed_allocate(context, self->rows + 1, sizeof(int64_t), &self->offsets));
    TRY(borrowed_allocate(context, self->entries, sizeof(int32_t), &self->columns));
    term_map *map = &self->origin.map;
    if (self->entries < terms)
        TRY(allocate_term_numbers(self, self->entries + 1, &map->starts));
    int64_t numbers =
        (map->order.of != NULL ? terms : 0) + (map->starts.of != NULL ? self->entries + 1 : 0);
    self->origin.bytes = numbers * (int64_t)term_number_bytes(self);
    TRY(run(self, &assembly_store_entries_routine, terms, ranks));
    return run(self, &assembly_store_offsets_routine, self->rows + 1, ranks);
}

static ambi_status merge(draft *self, bool by_column, int64_t **spare)
{
    merge_arguments arguments = arguments_of(self, NULL);
    totals descents;
    TRY(routine_reduce(self->context, &assembly_count_disorder_routine, self->term_type,
                       work_of_elements(self->keys.count), &arguments.control, &descents));
    if (descents.of[0] != 0)
        TRY(sort_terms(self, by_column, spare));
    return store_pattern(self, *spare);
}

ambi_status draft_merge(draft *self, bool by_column)
{
    draft_drop_inputs(self);
    int64_t *spare = NULL;
    TRY(DEVICE_ARRAY(self->context, self->keys.count + 1, &spare));
    ambi_status status = merge(self, by_column, &spare);
    context_release(self->context, spare);
    context_release(self->context, self->keys.of);
    self->keys.of = NULL;
    return status;
}
