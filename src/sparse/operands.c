#include "sparse/operands.h"

#include "base/error.h"

#include <inttypes.h>

ambi_status operand_check_scalar(const ambi_array *array, const char *call)
{
    if (!type_is_scalar(array->type))
        return FAIL(AMBI_ERROR_ARGUMENT, "%s computes on f32, f64, c64 and c128, not on %s", call,
                    ambi_type_name(array->type));
    return AMBI_OK;
}

static ambi_status check(const operand *self, const char *call)
{
    vector_space actual = array_space(self->array);
    if (actual.context != self->space.context)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %s belongs to another context than the rest", call,
                    self->name);
    if (actual.type != self->space.type)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %s is of type %s, and must be %s", call, self->name,
                    ambi_type_name(actual.type), ambi_type_name(self->space.type));
    if (actual.length != self->space.length)
        return FAIL(AMBI_ERROR_ARGUMENT, "%s: %s has %" PRId64 " elements, and must have %" PRId64,
                    call, self->name, actual.length, self->space.length);
    return AMBI_OK;
}

static bool is_clobbered(const operands *self, const loan *input, const loan *output)
{
    if (input == output || (output->access & AMBI_WRITE) == 0 || input->mirror != output->mirror)
        return false;
    bool same = input->range.begin == output->range.begin;
    return range_overlaps(input->range, output->range) && !(same && self->elementwise);
}

static ambi_status take_snapshot(operands *self, int i)
{
    const ambi_array *array = self->of[i].array;
    size_t bytes = (size_t)ambi_array_length(array) * array->element_bytes;
    const void *original = self->pointers[i];
    TRY(context_allocate(array->context, AMBI_MEMORY_DEVICE, 1, bytes, &self->snapshots[i]));
    self->pointers[i] = self->snapshots[i];
    return context_copy(array->context, COPY_ON_DEVICE, self->pointers[i], original, bytes);
}

static ambi_status set_pointers(operands *self)
{
    const loan *next = self->loans;
    for (int i = 0; i < MAX_OPERANDS; i++) {
        if (self->of[i].access == 0)
            continue;
        self->pointers[i] = next->pointer;
        if (is_clobbered(self, next++, &self->loans[self->loan_count - 1]))
            TRY(take_snapshot(self, i));
    }
    return AMBI_OK;
}

ambi_status operands_acquire(operands *self, const char *call)
{
    for (const operand *each = self->of; each < self->of + MAX_OPERANDS && each->name; each++) {
        TRY(check(each, call));
        if (each->access != 0)
            self->loans[self->loan_count++] =
                array_loan(each->array, AMBI_DEVICE, each->access, call);
    }
    TRY(mirror_acquire(self->loans, self->loan_count));
    ambi_status status = set_pointers(self);
    return status == AMBI_OK ? status : operands_release(self, status);
}

ambi_status operands_release(operands *self, ambi_status outcome)
{
    for (int i = 0; i < MAX_OPERANDS; i++)
        context_release(self->of[i].space.context, self->snapshots[i]);
    return mirror_release(self->loans, self->loan_count, outcome);
}
