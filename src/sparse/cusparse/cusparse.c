/* The format csr, multiplied by cuSPARSE. Our own kernels work on the same arrays where it cannot:
 * in a recording, with several vectors, and with no entries. */
#include "base/error.h"
#include "device/cuda/vendor.h"
#include "sparse/csr/csr.h"
#include "sparse/format.h"
#include "sparse/vector/vector.h"

#include <inttypes.h>

INDEX_ROUTINE(csr_narrow_offsets, .totals = 0);
ROUTINE(sparse_module, product_energy, .totals = 1);

static ambi_status build(const blueprint *plan, storage *self)
{
    TRY(vendor_check(self->context->device));
    if (plan->csr.entries > INT32_MAX)
        return FAIL(AMBI_ERROR_LIMIT,
                    "format cusparse takes at most %d entries, not %" PRId64 "; choose auto",
                    INT32_MAX, plan->csr.entries);
    TRY(csr_format.build(plan, self));
    int64_t unread = self->pattern_bytes - plan->csr.entries * (int64_t)sizeof(int32_t);
    self->pattern_bytes -= unread;
    self->idle_bytes += unread;
    TRY(storage_allocate(self, CSR_NARROW_OFFSETS, self->view.rows + 1, sizeof(int32_t)));
    return storage_build(self, &csr_narrow_offsets_routine, &plan->csr, self->view.rows + 1);
}

static ambi_status prepare(storage *self)
{
    const matrix_view *a = &self->view;
    if (self->slots == 0)
        return AMBI_OK;
    vendor_csr csr = {self->type,
                      a->rows,
                      a->cols,
                      self->slots,
                      a->parts[CSR_NARROW_OFFSETS],
                      a->parts[CSR_COLUMNS],
                      a->values};
    size_t bytes = 0;
    TRY(vendor_create(self->context->device, &csr, &self->vendor, &bytes));
    return storage_allocate_idle(self, CSR_WORKSPACE, 1, bytes);
}

static ambi_status multiply(const storage *self, product_arguments *p)
{
    ambi_context *context = self->context;
    if (context->recording != NULL || !is_single_product(p) || self->vendor == NULL)
        return storage_multiply(self, p);
    vendor_product product = {&p->alpha, p->x, &p->beta, p->y, self->view.parts[CSR_WORKSPACE]};
    TRY(vendor_multiply(self->vendor, context->streams.active->handle, &product));
    context->counts[AMBI_COUNT_LAUNCHES]++;
    if (p->control.totals == NULL)
        return AMBI_OK;
    p->a = self->view;
    return vector_run(space_on(context, self->type, self->view.rows), &product_energy_routine,
                      &p->control);
}

static void destroy(storage *self)
{
    vendor_destroy(self->vendor);
}

const format cusparse_format = {
    .name = "cusparse",
    .build = build,
    .prepare = prepare,
    .multiply = multiply,
    .destroy = destroy,
};
