#include "runtime/argument.h"

#include "base/error.h"
#include "base/text.h"
#include "base/types.h"
#include "runtime/array.h"
#include "runtime/raw.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a narrow integer is a wide one's start");

ambi_argument ambi_argument_integer(int64_t value)
{
    return (ambi_argument){.kind = AMBI_ARGUMENT_INTEGER, .value.integer = value};
}

ambi_argument ambi_argument_unsigned(uint64_t value)
{
    return (ambi_argument){.kind = AMBI_ARGUMENT_UNSIGNED, .value.natural = value};
}

ambi_argument ambi_argument_real(double value)
{
    return (ambi_argument){.kind = AMBI_ARGUMENT_REAL, .value.real = value};
}

ambi_argument ambi_argument_array(ambi_array *array)
{
    return (ambi_argument){.kind = AMBI_ARGUMENT_ARRAY, .value.array = array};
}

ambi_argument ambi_argument_pointer(const void *pointer)
{
    return (ambi_argument){.kind = AMBI_ARGUMENT_POINTER, .value.pointer = pointer};
}

ambi_argument ambi_argument_struct(const void *value, int64_t bytes)
{
    uint32_t narrow = (uint64_t)bytes < UINT32_MAX ? (uint32_t)bytes : UINT32_MAX;
    return (ambi_argument){.kind = AMBI_ARGUMENT_STRUCT, .bytes = narrow, .value.pointer = value};
}

/* Numbers */

__extension__ typedef __int128 wide;

static ambi_status refuse_number(const ambi_argument *given, const char *why)
{
    if (given->kind == AMBI_ARGUMENT_REAL)
        return FAIL(AMBI_ERROR_ARGUMENT, "%.17g %s", given->value.real, why);
    if (given->kind == AMBI_ARGUMENT_UNSIGNED)
        return FAIL(AMBI_ERROR_ARGUMENT, "%" PRIu64 " %s", given->value.natural, why);
    return FAIL(AMBI_ERROR_ARGUMENT, "%" PRId64 " %s", given->value.integer, why);
}

static wide whole_value(const ambi_argument *given)
{
    if (given->kind == AMBI_ARGUMENT_REAL)
        return (wide)fmax(-0x1p65, fmin(given->value.real, 0x1p65));
    return given->kind == AMBI_ARGUMENT_INTEGER ? (wide)given->value.integer
                                                : (wide)given->value.natural;
}

/* A plain char, and a parameter of unknown type, take either sign's range. */
static ambi_status place_integer(const ambi_layout *layout, const ambi_argument *given, void *place)
{
    if (given->kind == AMBI_ARGUMENT_REAL && given->value.real != trunc(given->value.real))
        return refuse_number(given, "is not a whole number");
    wide value = whole_value(given);
    wide span = layout->made_of == AMBI_MADE_OF_BOOL ? 2 : (wide)1 << 8 * layout->bytes;
    bool is_natural =
        layout->made_of == AMBI_MADE_OF_UNSIGNED || layout->made_of == AMBI_MADE_OF_BOOL;
    if (value < (is_natural ? 0 : -span / 2) ||
        value >= (layout->made_of == AMBI_MADE_OF_SIGNED ? span / 2 : span))
        return refuse_number(given, "does not fit");
    memcpy(place, &value, layout->bytes);
    return AMBI_OK;
}

/* A real is rounded, but not to infinity or to zero. An integer must arrive exactly. */
static ambi_status place_real(const ambi_layout *layout, const ambi_argument *given, void *place)
{
    bool is_real = given->kind == AMBI_ARGUMENT_REAL;
    double value = is_real ? given->value.real : (double)whole_value(given);
    float narrow = (float)value;
    double kept = layout->bytes == sizeof narrow ? narrow : value;
    if (is_real && (isinf(kept) != isinf(value) || (kept == 0) != (value == 0)))
        return refuse_number(given, "does not fit");
    if (!is_real && (wide)kept != whole_value(given))
        return refuse_number(given, "does not fit exactly; pass a real number to have it rounded");
    memcpy(place, layout->bytes == sizeof narrow ? (void *)&narrow : (void *)&value, layout->bytes);
    return AMBI_OK;
}

static bool is_number(const ambi_layout *layout)
{
    return layout->passing == AMBI_BY_VALUE && layout->bytes == layout->unit_bytes;
}

static ambi_status place_number(const ambi_layout *layout, const ambi_argument *given, void *place)
{
    bool is_real = layout->made_of == AMBI_MADE_OF_REAL;
    bool suits = is_number(layout);
    if (layout->made_of == AMBI_MADE_OF_UNKNOWN) {
        is_real = given->kind == AMBI_ARGUMENT_REAL;
        suits = is_real ? layout->bytes == sizeof(float) || layout->bytes == sizeof(double)
                        : layout->bytes <= sizeof(int64_t);
    }
    if (!suits)
        return refuse_number(given, "is a number");
    return is_real ? place_real(layout, given, place) : place_integer(layout, given, place);
}

/* Pointers and structs */

static bool takes_pointer(const ambi_layout *layout)
{
    return layout->passing != AMBI_BY_VALUE ||
           (layout->made_of == AMBI_MADE_OF_UNKNOWN && layout->bytes == sizeof(void *));
}

/* Records serve a struct or a vector type of their size, and so do complex numbers a pair. */
static bool holds_elements(const ambi_array *array, const ambi_layout *layout, ambi_type wanted)
{
    bool is_anything = layout->bytes == 0 || layout->made_of == AMBI_MADE_OF_UNKNOWN;
    bool is_same_size = array->element_bytes == layout->bytes;
    if (is_anything || (array->type == AMBI_RECORD && layout->bytes > layout->unit_bytes))
        return is_anything || is_same_size;
    if (type_is_complex(array->type))
        return is_same_size && (wanted == AMBI_RECORD || wanted == type_real(array->type));
    bool has_either_sign =
        layout->made_of == AMBI_MADE_OF_CHAR || layout->made_of == AMBI_MADE_OF_ENUM;
    return array->type == wanted || (has_either_sign && array->type == wanted - AMBI_I8 + AMBI_U8);
}

static ambi_status check_array(const ambi_kernel *kernel, int index, const ambi_array *array)
{
    const ambi_layout *layout = &kernel->bound->symbol->parameters[index];
    if (array == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "the array is NULL");
    if (!takes_pointer(layout))
        return FAIL(AMBI_ERROR_ARGUMENT, "the argument is an array");
    if (array->context != kernel->module->context)
        return FAIL(AMBI_ERROR_ARGUMENT, "the array belongs to another context, on the device %s",
                    ambi_context_kind(array->context));
    if (holds_elements(array, layout, kernel->parameters[index].type))
        return AMBI_OK;
    if (array->type == AMBI_RECORD)
        return FAIL(AMBI_ERROR_ARGUMENT, "the array holds records of %zu bytes",
                    array->element_bytes);
    return FAIL(AMBI_ERROR_ARGUMENT, "the array holds %s", ambi_type_name(array->type));
}

/* They follow the address. A parameter of rank 1 takes any array, as all its elements in a row. */
static ambi_status place_bounds(const ambi_layout *layout, const ambi_array *array, void *place)
{
    int rank = layout_rank(layout);
    const ambi_shape *shape = &array->shape;
    bool by_columns = (layout->passing & AMBI_BY_COLUMNS) != 0;
    int64_t *bounds = (int64_t *)place + 1;
    if (layout->bytes != array->element_bytes)
        return FAIL(AMBI_ERROR_ARGUMENT, "the array's elements have %zu bytes",
                    array->element_bytes);
    if (rank == 1 && shape->rank != 1) {
        bounds[0] = 0;
        bounds[1] = ambi_array_length(array);
        return AMBI_OK;
    }
    if (shape->rank != rank)
        return FAIL(AMBI_ERROR_ARGUMENT, "the array has rank %d; give it a shape", shape->rank);
    if (rank > 1 && (shape->order == AMBI_COLUMN_MAJOR) != by_columns)
        return FAIL(AMBI_ERROR_ARGUMENT, "the array is stored by %s, and the kernel's by %s",
                    by_columns ? "rows" : "columns", by_columns ? "columns" : "rows");
    memcpy(bounds, shape->lower_bounds, (size_t)rank * sizeof *bounds);
    memcpy(bounds + rank, shape->extents, (size_t)rank * sizeof *bounds);
    return AMBI_OK;
}

static ambi_status place_address(const ambi_layout *layout, const void *pointer, void *place)
{
    if ((uintptr_t)pointer % layout->alignment != 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "the argument is not aligned to %llu bytes",
                    layout->alignment);
    memcpy(place, &pointer, sizeof pointer);
    return AMBI_OK;
}

static ambi_status place_raw(ambi_context *context, const ambi_layout *layout, const void *pointer,
                             void *place)
{
    if (!takes_pointer(layout))
        return FAIL(AMBI_ERROR_ARGUMENT, "the argument is a pointer");
    if (layout_rank(layout) > 0)
        return FAIL(AMBI_ERROR_ARGUMENT, "a pointer has no bounds; wrap its memory in an array");
    if (pointer != NULL && raw_check(context, pointer, 0, AMBI_DEVICE) != AMBI_OK)
        return raw_report(context, pointer,
                          FAIL(AMBI_ERROR_ARGUMENT, "%p %s", pointer, ambi_last_error()));
    return place_address(layout, pointer, place);
}

static ambi_status place_struct(const ambi_layout *layout, const ambi_argument *given, void *place)
{
    if (layout->passing != AMBI_BY_VALUE || is_number(layout) || given->bytes != layout->bytes)
        return FAIL(AMBI_ERROR_ARGUMENT, "the argument is a struct of %" PRIu32 " bytes",
                    given->bytes);
    if (given->value.pointer == NULL)
        return FAIL(AMBI_ERROR_ARGUMENT, "the struct's address is NULL");
    memcpy(place, given->value.pointer, given->bytes);
    return AMBI_OK;
}

/* Messages */

static short_text spell_type(const ambi_layout *layout, ambi_type type)
{
    short_text spelled = {"void"};
    const char *unit = layout->made_of == AMBI_MADE_OF_BOOL   ? "bool"
                       : layout->made_of == AMBI_MADE_OF_CHAR ? "char"
                                                              : ambi_type_name(type);
    if (type == AMBI_RECORD && layout->bytes > 0)
        snprintf(spelled.text, sizeof spelled.text, "%llu-byte %s", layout->bytes,
                 layout->made_of == AMBI_MADE_OF_UNKNOWN ? "value" : "struct");
    else if (layout->bytes > layout->unit_bytes)
        snprintf(spelled.text, sizeof spelled.text, "%sx%llu", unit,
                 layout->bytes / layout->unit_bytes);
    else if (layout->bytes > 0)
        snprintf(spelled.text, sizeof spelled.text, "%s", unit);
    return spelled;
}

static short_text spell_passing(const ambi_layout *layout)
{
    short_text spelled = {" *"};
    if (layout->passing == AMBI_BY_VALUE)
        spelled.text[0] = '\0';
    else if (layout_rank(layout) > 0)
        snprintf(spelled.text, sizeof spelled.text, " in an array of rank %d", layout_rank(layout));
    return spelled;
}

static ambi_status naming_parameter(const ambi_kernel *kernel, int index, ambi_status status)
{
    if (status == AMBI_OK)
        return AMBI_OK;
    const ambi_layout *layout = &kernel->bound->symbol->parameters[index];
    const ambi_parameter *parameter = &kernel->parameters[index];
    bool is_named = parameter->name[0] != '\0';
    return FAIL(status, "parameter %d%s%s%s is %s%s%s, and %s", index + 1, is_named ? ", '" : "",
                parameter->name, is_named ? "'," : "", layout_only_reads(layout) ? "const " : "",
                spell_type(layout, parameter->type).text, spell_passing(layout).text,
                ambi_last_error());
}

static ambi_status place_any(const ambi_kernel *kernel, int index, const ambi_argument *given,
                             void *place)
{
    const ambi_layout *layout = &kernel->bound->symbol->parameters[index];
    switch (given->kind) {
    case AMBI_ARGUMENT_INTEGER:
    case AMBI_ARGUMENT_UNSIGNED:
    case AMBI_ARGUMENT_REAL:
        return place_number(layout, given, place);
    case AMBI_ARGUMENT_ARRAY:
        TRY(check_array(kernel, index, given->value.array));
        return layout_rank(layout) > 0 ? place_bounds(layout, given->value.array, place) : AMBI_OK;
    case AMBI_ARGUMENT_POINTER:
        return place_raw(kernel->module->context, layout, given->value.pointer, place);
    case AMBI_ARGUMENT_STRUCT:
        return place_struct(layout, given, place);
    }
    return FAIL(AMBI_ERROR_ARGUMENT, "%d is not an ambi_argument_kind", (int)given->kind);
}

ambi_status argument_place(const ambi_kernel *kernel, int index, const ambi_argument *given,
                           void *place)
{
    return naming_parameter(kernel, index, place_any(kernel, index, given, place));
}

ambi_status argument_place_pointer(const ambi_kernel *kernel, int index, const void *pointer,
                                   void *place)
{
    return naming_parameter(
        kernel, index, place_address(&kernel->bound->symbol->parameters[index], pointer, place));
}
