/* Creating arrays and views, and reading and writing ranges of them. */
#include "runtime/array.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/types.h"

#include <inttypes.h>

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

static ambi_status create(ambi_context *context, ambi_type type, int64_t element_bytes,
                          int64_t length, ambi_array **array)
{
    if (length < 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "an array cannot have %" PRId64 " elements", length);
    if (length > INT64_MAX / element_bytes)
        return FAIL(AMBI_ERROR_LIMIT, "%" PRId64 " elements of %" PRId64 " bytes exceed 2^63 bytes",
                    length, element_bytes);
    ambi_array *created = handle_create(context, type, (size_t)element_bytes, (range){0, length});
    if (created == NULL)
        return AMBI_ERROR_MEMORY;
    ambi_status status = mirror_create(context, length, created->element_bytes, &created->mirror);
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
    return create(context, type, ambi_type_size(type), length, array);
}

ambi_status ambi_array_create_records(ambi_context *context, int64_t record_bytes, int64_t length,
                                      ambi_array **array)
{
    REQUIRE(array);
    *array = NULL;
    REQUIRE(context);
    if (record_bytes < 1)
        return FAIL(AMBI_ERROR_ARGUMENT, "a record cannot have %" PRId64 " bytes", record_bytes);
    return create(context, AMBI_RECORD, record_bytes, length, array);
}

/* Elements [first, first + count) of the array, as a range of its mirror. */
static ambi_status subrange(const ambi_array *array, int64_t first, int64_t count, range *part)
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
    TRY(subrange(parent, first, count, &part));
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

ambi_status ambi_array_read(ambi_array *array, int64_t first, int64_t count, void *values)
{
    REQUIRE(array);
    loan host = array_loan(array, AMBI_HOST, AMBI_READ);
    TRY(subrange(array, first, count, &host.range));
    if (count == 0)
        return AMBI_OK;
    REQUIRE(values);
    TRY(mirror_acquire(&host, 1));
    memory_copy(values, host.pointer, (size_t)count * array->element_bytes,
                array->context->device->threads);
    return mirror_release(&host, 1, AMBI_OK);
}

ambi_status ambi_array_write(ambi_array *array, int64_t first, int64_t count, const void *values)
{
    REQUIRE(array);
    loan host = array_loan(array, AMBI_HOST, AMBI_WRITE);
    TRY(subrange(array, first, count, &host.range));
    if (count == 0)
        return AMBI_OK;
    REQUIRE(values);
    TRY(mirror_acquire(&host, 1));
    memory_copy(host.pointer, values, (size_t)count * array->element_bytes,
                array->context->device->threads);
    return mirror_release(&host, 1, AMBI_OK);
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
