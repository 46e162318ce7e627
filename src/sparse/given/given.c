#include "sparse/given/given.h"

#include "base/error.h"
#include "runtime/raw.h"

#include <inttypes.h>

ambi_status user_array_locate(ambi_context *context, user_array array, ambi_side *side)
{
    *side = AMBI_HOST;
    size_t bytes = 0;
    if (__builtin_mul_overflow(array.count, array.element_bytes, &bytes) ||
        bytes > (size_t)context->device->info.memory_bytes)
        return FAIL(AMBI_ERROR_MEMORY,
                    "'%s' would have %" PRId64 " elements, which is more than the memory holds",
                    array.name, array.count);
    ambi_status status = bytes > 0 ? raw_find_side(context, array.start, bytes, side) : AMBI_OK;
    return status == AMBI_OK ? AMBI_OK : FAIL(status, "'%s' %s", array.name, ambi_last_error());
}

ambi_status borrowed_allocate(ambi_context *context, int64_t count, size_t size, borrowed *memory)
{
    memory->is_ours = true;
    return context_allocate(context, AMBI_MEMORY_DEVICE, count, size, &memory->pointer);
}

void borrowed_release(ambi_context *context, borrowed *memory)
{
    if (memory->is_ours)
        context_release(context, memory->pointer);
    *memory = (borrowed){0};
}

/* Kernels load a complex number whole, so they need twice the alignment that C gives it. */
static ambi_status borrow(ambi_context *context, user_array array, borrowed *memory,
                          ambi_side *side)
{
    TRY(user_array_locate(context, array, side));
    bool is_reachable = *side == AMBI_DEVICE || context_is_host(context);
    if (!is_reachable || array.count == 0 || (uintptr_t)array.start % array.element_bytes != 0)
        return borrowed_allocate(context, array.count, array.element_bytes, memory);
    *memory = (borrowed){.pointer = (void *)array.start};
    return AMBI_OK;
}

ambi_status borrow_to_read(ambi_context *context, user_array array, borrowed *memory)
{
    ambi_side side = AMBI_HOST;
    TRY(borrow(context, array, memory, &side));
    if (!memory->is_ours)
        return AMBI_OK;
    return context_copy(context, side == AMBI_HOST ? COPY_UPLOAD : COPY_ON_DEVICE, memory->pointer,
                        array.start, (size_t)array.count * array.element_bytes);
}

ambi_status borrow_to_write(ambi_context *context, user_array array, borrowed *memory)
{
    ambi_side side = AMBI_HOST;
    return borrow(context, array, memory, &side);
}

ambi_status verdict_clear(ambi_context *context, verdict *on_device)
{
    return context_set_all_bits(context, on_device, sizeof *on_device);
}

ambi_status verdict_read(ambi_context *context, const verdict *on_device, verdict *found)
{
    return context_copy_now(context, COPY_DOWNLOAD, found, on_device, sizeof *found);
}

static ambi_status inspect(ambi_context *context, const routine *kernel, ambi_type type,
                           workload work, inspection *arguments, verdict *found)
{
    TRY(DEVICE_ARRAY(context, 1, &arguments->verdict));
    ambi_status status = verdict_clear(context, arguments->verdict);
    if (status == AMBI_OK)
        status = routine_run(context, kernel, type, work, &arguments->control);
    if (status == AMBI_OK)
        status = verdict_read(context, arguments->verdict, found);
    context_release(context, arguments->verdict);
    return status;
}

ambi_status inspection_run(ambi_context *context, const routine *kernel, ambi_type type, int64_t n,
                           inspection *arguments, verdict *found)
{
    return inspect(context, kernel, type, work_of_elements(n), arguments, found);
}

ambi_status inspection_each(ambi_context *context, const routine *kernel, ambi_type type, int64_t n,
                            inspection *arguments, verdict *found)
{
    return inspect(context, kernel, type, work_of_indices(n), arguments, found);
}

ambi_status integer_fetch(ambi_context *context, integers list, int64_t i, int64_t *value)
{
    size_t size = list.are_wide ? sizeof(int64_t) : sizeof(int32_t);
    union {
        int32_t narrow;
        int64_t wide;
    } copy = {0};
    TRY(context_copy_now(context, COPY_DOWNLOAD, &copy, (char *)list.of + (size_t)i * size, size));
    *value = list.are_wide ? copy.wide : copy.narrow;
    return AMBI_OK;
}

ambi_status given_check_index_type(ambi_type type)
{
    if (type == AMBI_I32 || type == AMBI_I64)
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT, "indices must be i32 or i64, not %s", ambi_type_name(type));
}

ambi_status given_check_value_type(ambi_type type)
{
    if (type_is_scalar(type))
        return AMBI_OK;
    return FAIL(AMBI_ERROR_ARGUMENT, "values must be f32, f64, c64 or c128, not %s",
                ambi_type_name(type));
}

ambi_status given_refuse_index(const char *name, int64_t position, int64_t index, axis along,
                               const char *lines)
{
    return FAIL(AMBI_ERROR_ARGUMENT,
                "%s[%" PRId64 "] is %" PRId64 ", outside the %" PRId64
                " %s that count from %" PRId64,
                name, position, index, along.length, lines, along.base);
}

ambi_status given_refuse_index_at(ambi_context *context, const char *name, integers list,
                                  int64_t position, axis along, const char *lines)
{
    int64_t index = 0;
    TRY(integer_fetch(context, list, position, &index));
    return given_refuse_index(name, position, index, along, lines);
}
