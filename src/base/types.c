#include "base/types.h"

#include "base/common.h"

#include <float.h>

static const struct {
    const char *name;
    int64_t size;
} types[] = {
    [AMBI_F32] = {"f32", 4},       [AMBI_F64] = {"f64", 8}, [AMBI_C64] = {"c64", 8},
    [AMBI_C128] = {"c128", 16},    [AMBI_I8] = {"i8", 1},   [AMBI_I16] = {"i16", 2},
    [AMBI_I32] = {"i32", 4},       [AMBI_I64] = {"i64", 8}, [AMBI_U8] = {"u8", 1},
    [AMBI_U16] = {"u16", 2},       [AMBI_U32] = {"u32", 4}, [AMBI_U64] = {"u64", 8},
    [AMBI_RECORD] = {"record", 0},
};

const char *ambi_type_name(ambi_type type)
{
    return (unsigned)type < COUNT_OF(types) ? types[type].name : "invalid";
}

int64_t ambi_type_size(ambi_type type)
{
    return (unsigned)type < COUNT_OF(types) ? types[type].size : 0;
}

double type_epsilon(ambi_type type)
{
    return type_is_single(type) ? FLT_EPSILON : DBL_EPSILON;
}

static double part_load(ambi_type type, const void *parts, int64_t i)
{
    return type_is_single(type) ? ((const float *)parts)[i] : ((const double *)parts)[i];
}

static void part_store(ambi_type type, void *parts, int64_t i, double value)
{
    if (type_is_single(type))
        ((float *)parts)[i] = (float)value;
    else
        ((double *)parts)[i] = value;
}

number number_load(ambi_type type, const void *values, int64_t i)
{
    if (!type_is_complex(type))
        return (number){part_load(type, values, i), 0};
    return (number){part_load(type, values, 2 * i), part_load(type, values, 2 * i + 1)};
}

void number_store(ambi_type type, void *values, int64_t i, number value)
{
    if (type_is_complex(type)) {
        part_store(type, values, 2 * i, value.re);
        part_store(type, values, 2 * i + 1, value.im);
    } else {
        part_store(type, values, i, value.re);
    }
}
