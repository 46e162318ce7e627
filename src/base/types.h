/* Element types at run time, for host code that is off the hot path. */
#ifndef BASE_TYPES_H
#define BASE_TYPES_H

#include <ambi/types.h>

#include <stdbool.h>
#include <stddef.h>

enum { SCALAR_TYPE_COUNT = AMBI_C128 + 1 };

/* Holds a value of any scalar type exactly. */
typedef struct number {
    double re;
    double im;
} number;

static inline bool number_is_zero(number value)
{
    return value.re == 0 && value.im == 0;
}

static inline bool type_is_scalar(ambi_type type)
{
    return (unsigned)type < SCALAR_TYPE_COUNT;
}

static inline bool type_is_complex(ambi_type type)
{
    return type == AMBI_C64 || type == AMBI_C128;
}

static inline bool type_is_single(ambi_type type)
{
    return type == AMBI_F32 || type == AMBI_C64;
}

static inline size_t type_bytes(ambi_type type)
{
    return (size_t)ambi_type_size(type);
}

/* The type of a scalar's real part. */
static inline ambi_type type_real(ambi_type type)
{
    return type_is_single(type) ? AMBI_F32 : AMBI_F64;
}

/* The distance from 1 to the next number of a scalar type. */
double type_epsilon(ambi_type type);

/* Element i of an array of scalars. Storing rounds, and a real type drops the imaginary part. */
number number_load(ambi_type type, const void *values, int64_t i);
void number_store(ambi_type type, void *values, int64_t i, number value);

#endif
