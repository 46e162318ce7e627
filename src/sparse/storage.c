#include "sparse/storage.h"

#include "base/common.h"
#include "base/error.h"

ambi_status storage_begin(storage *self, int64_t rows, int64_t cols)
{
    self->view = (matrix_view){.rows = rows, .cols = cols, .width = cols};
    self->block = 1;
    self->idle_bytes = (rows + 1) * (int64_t)sizeof *self->view.offsets;
    return DEVICE_ARRAY(self->context, rows + 1, &self->view.offsets);
}

ambi_status storage_allocate(storage *self, int part, int64_t count, size_t size)
{
    self->pattern_bytes += count * (int64_t)size;
    return context_allocate(self->context, AMBI_MEMORY_DEVICE, count, size,
                            &self->view.parts[part]);
}

ambi_status storage_allocate_idle(storage *self, int part, int64_t count, size_t size)
{
    self->idle_bytes += count * (int64_t)size;
    return context_allocate(self->context, AMBI_MEMORY_DEVICE, count, size,
                            &self->view.parts[part]);
}

ambi_status storage_build(const storage *self, const routine *step, const device_csr *from,
                          int64_t threads)
{
    build_arguments arguments = {.from = *from, .a = self->view};
    return routine_each(self->context, step, self->type, threads, &arguments.control);
}

static ambi_status multiply_many(const storage *self, product_arguments *arguments)
{
    const routine *pairs = context_is_host(self->context) ? NULL : self->routines.pairs;
    workload work = {.elements = self->work.elements * arguments->vectors};
    int64_t slice_rows = (int64_t)SLICE_ROWS * self->block;
    int64_t threads = divide_up(self->view.rows, slice_rows) * slice_rows;
    work.pieces = self->many_takes_tiles ? self->work.pieces : divide_up(threads, BLOCK_THREADS);
    return routine_run(self->context,
                       arguments->in_pairs && pairs != NULL ? pairs : self->routines.many,
                       self->type, work, &arguments->control);
}

ambi_status storage_multiply(const storage *self, product_arguments *arguments)
{
    const storage_routines *routines = &self->routines;
    arguments->a = self->view;
    if (is_single_product(arguments))
        TRY(routine_run(self->context, routines->product, self->type, self->work,
                        &arguments->control));
    else
        TRY(multiply_many(self, arguments));
    arguments->control.adds = 1;
    if (routines->join == NULL)
        return AMBI_OK;
    return routine_each(self->context, routines->join, self->type, self->work.pieces,
                        &arguments->control);
}

ambi_status storage_visit(const storage *self, visit_task task, const device_csr *csr)
{
    if (self->slots == 0)
        return AMBI_OK;
    visit_arguments arguments = {
        .a = self->view, .task = task, .threads = self->visit_threads, .csr = *csr};
    const routine *extract = context_is_host(self->context) ? NULL : self->routines.extract;
    return routine_each(self->context,
                        task == VISIT_EXTRACT && extract != NULL ? extract : self->routines.visit,
                        self->type, arguments.threads, &arguments.control);
}

int64_t storage_product_bytes(const storage *self)
{
    int64_t slot_bytes = self->view.dictionary != NULL ? 1 : ambi_type_size(self->type);
    return self->pattern_bytes + self->slots * slot_bytes;
}

int64_t storage_bytes(const storage *self)
{
    return storage_product_bytes(self) + self->idle_bytes +
           (self->dictionary != NULL ? (int64_t)sizeof(dictionary) : 0);
}

void storage_clear(storage *self)
{
    for (int part = 0; part < MOST_PARTS; part++)
        context_release(self->context, self->view.parts[part]);
    context_release(self->context, self->view.offsets);
    context_release(self->context, self->view.values);
    context_release(self->context, self->dictionary);
    *self = (storage){.context = self->context, .type = self->type};
}
