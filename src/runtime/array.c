/* Creating and describing arrays and views. */
#include "runtime/array.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/types.h"
#include "runtime/raw.h"

#include <inttypes.h>
#include <string.h>

static ambi_array *handle_create(ambi_context *context, ambi_type type, size_t element_bytes,
                                 range elements)
{
    ambi_array *array = memory_allocate(1, sizeof *array);
    if (array != NULL)
        *array = (ambi_array){
            .context = context,
            .range = elements,
            .type = type,
            .element_bytes = element_bytes,
            .shape = {.rank = 1, .extents = {elements.end - elements.begin}},
        };
    return array;
}

static ambi_status create(ambi_context *context, mirror_plan plan, ambi_array **array)
{
    int64_t length = plan.length;
    int64_t element_bytes = (int64_t)plan.element_bytes;
    if (length < 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "an array cannot have %" PRId64 " elements", length);
    if (length > INT64_MAX / element_bytes)
        return FAIL(AMBI_ERROR_LIMIT, "%" PRId64 " elements of %" PRId64 " bytes exceed 2^63 bytes",
                    length, element_bytes);
    ambi_array *created = handle_create(context, plan.type, plan.element_bytes, (range){0, length});
    if (created == NULL)
        return AMBI_ERROR_MEMORY;
    ambi_status status = mirror_create(context, &plan, &created->mirror);
    if (status == AMBI_OK)
        *array = created;
    else
        ambi_array_destroy(created);
    return status;
}

ambi_status ambi_array_create(ambi_context *context, ambi_type type, int64_t length,
                              ambi_array **array)
{
    REQUIRE(array);
    *array = NULL;
    REQUIRE(context);
    if (ambi_type_size(type) == 0)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "type %d is not a number type; records come from ambi_array_create_records",
                    (int)type);
    return create(context, (mirror_plan){type, type_bytes(type), .length = length}, array);
}

ambi_status ambi_array_create_records(ambi_context *context, int64_t record_bytes, int64_t length,
                                      ambi_array **array)
{
    REQUIRE(array);
    *array = NULL;
    REQUIRE(context);
    if (record_bytes < 1)
        return FAIL(AMBI_ERROR_ARGUMENT, "a record cannot have %" PRId64 " bytes", record_bytes);
    return create(context, (mirror_plan){AMBI_RECORD, (size_t)record_bytes, .length = length},
                  array);
}

static ambi_status parse(ambi_type type, int64_t length, const char *options, mirror_plan *plan)
{
    static const char *const storages[] = {[STORAGE_MIRRORED] = "mirrored",
                                           [STORAGE_DEVICE] = "device",
                                           [STORAGE_PINNED] = "pinned",
                                           [STORAGE_UNIFIED] = "unified"};
    option_set parsed;
    TRY(options_parse(options, AMBI_SCOPE_ARRAY, &parsed));
    const option_value *record = &parsed.of[OPTION_RECORD_BYTES];
    if ((unsigned)type > AMBI_RECORD)
        return FAIL(AMBI_ERROR_ARGUMENT, "%d is not an ambi_type", (int)type);
    if (record->automatic == (type == AMBI_RECORD))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "AMBI_RECORD needs the option record_bytes, and no other type takes it");
    *plan =
        (mirror_plan){type, (size_t)(type == AMBI_RECORD ? record->integer : ambi_type_size(type)),
                      length, .storage = STORAGE_MIRRORED};
    while (strcmp(storages[plan->storage], parsed.of[OPTION_STORAGE].word) != 0)
        plan->storage++;
    return AMBI_OK;
}

ambi_status ambi_array_create_with(ambi_context *context, ambi_type type, int64_t length,
                                   const char *options, ambi_array **array)
{
    REQUIRE(array);
    *array = NULL;
    REQUIRE(context);
    mirror_plan plan;
    TRY(parse(type, length, options, &plan));
    return create(context, plan, array);
}

ambi_status ambi_array_from_host(ambi_context *context, ambi_type type, int64_t length,
                                 const void *values, const char *options, ambi_array **array)
{
    TRY(ambi_array_create_with(context, type, length, options, array));
    ambi_status status = ambi_array_write(*array, 0, length, values);
    if (status != AMBI_OK) {
        ambi_array_destroy(*array);
        *array = NULL;
    }
    return status;
}

/* A GPU loads a complex number at once, and C aligns it as its parts. */
static ambi_status check_wrapped(ambi_context *context, const mirror_plan *plan)
{
    bool on_host = plan->wrapped_side == AMBI_HOST;
    if (plan->storage != STORAGE_MIRRORED && (plan->storage != STORAGE_DEVICE || on_host))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "a wrapped array is mirrored, or device only around device memory");
    size_t alignment = plan->type == AMBI_RECORD
                           ? 1
                           : plan->element_bytes >> (on_host && type_is_complex(plan->type));
    if ((uintptr_t)plan->wrapped % alignment != 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "%p is not aligned for %s", plan->wrapped,
                    ambi_type_name(plan->type));
    if (raw_check(context, plan->wrapped, (size_t)plan->length * plan->element_bytes,
                  plan->wrapped_side) != AMBI_OK)
        return FAIL(AMBI_ERROR_ARGUMENT, "the pointer to wrap %s", ambi_last_error());
    return AMBI_OK;
}

ambi_status ambi_array_wrap(ambi_context *context, ambi_type type, int64_t length, ambi_side side,
                            void *pointer, const char *options, ambi_array **array)
{
    REQUIRE(array);
    *array = NULL;
    REQUIRE(context);
    TRY(array_check_side(side));
    mirror_plan plan;
    TRY(parse(type, length, options, &plan));
    if (length > 0) {
        REQUIRE(pointer);
        plan.wrapped = pointer;
        plan.wrapped_side = side;
        TRY(check_wrapped(context, &plan));
    }
    return create(context, plan, array);
}

ambi_status array_check_side(ambi_side side)
{
    if (side != AMBI_HOST && side != AMBI_DEVICE)
        return FAIL(AMBI_ERROR_ARGUMENT, "%d is neither AMBI_HOST nor AMBI_DEVICE", (int)side);
    return AMBI_OK;
}

ambi_status array_subrange(const ambi_array *array, int64_t first, int64_t count, range *part)
{
    int64_t length = ambi_array_length(array);
    if (first < 0 || count < 0 || first > length || count > length - first)
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "%" PRId64 " elements from %" PRId64 " on do not lie in an array of %" PRId64,
                    count, first, length);
    *part = (range){array->range.begin + first, array->range.begin + first + count};
    return AMBI_OK;
}

ambi_status ambi_array_view(ambi_array *parent, int64_t first, int64_t count, ambi_array **view)
{
    REQUIRE(view);
    *view = NULL;
    REQUIRE(parent);
    range part = {0};
    TRY(array_subrange(parent, first, count, &part));
    *view = handle_create(parent->context, parent->type, parent->element_bytes, part);
    if (*view == NULL)
        return AMBI_ERROR_MEMORY;
    (*view)->mirror = mirror_retain(parent->mirror);
    return AMBI_OK;
}

void ambi_array_destroy(ambi_array *array)
{
    if (array == NULL)
        return;
    array_end_user_loans(array);
    mirror_destroy(array->mirror);
    free(array);
}

ambi_context *ambi_array_context(const ambi_array *array)
{
    return array != NULL ? array->context : NULL;
}

ambi_type ambi_array_type(const ambi_array *array)
{
    return array != NULL ? array->type : AMBI_RECORD;
}

int64_t ambi_array_length(const ambi_array *array)
{
    return array != NULL ? array->range.end - array->range.begin : -1;
}

int64_t ambi_array_element_bytes(const ambi_array *array)
{
    return array != NULL ? (int64_t)array->element_bytes : -1;
}

int64_t ambi_array_count(const ambi_array *array, ambi_counter counter)
{
    return array != NULL ? mirror_count(array->mirror, counter) : -1;
}

ambi_status ambi_array_set_name(ambi_array *array, const char *name)
{
    REQUIRE(array);
    REQUIRE(name);
    mirror_set_name(array->mirror, name);
    return AMBI_OK;
}

/* Whether the extents multiply to `length`, and every index fits in 64 bits. */
static bool shape_covers(const ambi_shape *shape, int64_t length)
{
    int64_t product = 1;
    for (int i = 0; i < shape->rank; i++)
        if (shape->extents[i] < 0 || shape->lower_bounds[i] > INT64_MAX - shape->extents[i] ||
            __builtin_mul_overflow(product, shape->extents[i], &product))
            return false;
    return product == length;
}

ambi_status ambi_array_set_shape(ambi_array *array, const ambi_shape *shape)
{
    REQUIRE(array);
    REQUIRE(shape);
    if (shape->rank < 0 || shape->rank > AMBI_MAX_RANK)
        return FAIL(AMBI_ERROR_ARGUMENT, "the rank is %d; it must be from 0 to %d", shape->rank,
                    AMBI_MAX_RANK);
    if (shape->order != AMBI_ROW_MAJOR && shape->order != AMBI_COLUMN_MAJOR)
        return FAIL(AMBI_ERROR_ARGUMENT, "%d is not an ambi_order", (int)shape->order);
    if (!shape_covers(shape, ambi_array_length(array)))
        return FAIL(AMBI_ERROR_ARGUMENT,
                    "the extents must multiply to the length, %" PRId64 ", within 64-bit bounds",
                    ambi_array_length(array));
    array->shape = *shape;
    return AMBI_OK;
}

const ambi_shape *ambi_array_shape(const ambi_array *array)
{
    return array != NULL ? &array->shape : NULL;
}
