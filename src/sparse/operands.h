/* The arrays of one public call: checked, and borrowed together on the device. */
#ifndef SPARSE_OPERANDS_H
#define SPARSE_OPERANDS_H

#include "runtime/array.h"
#include "sparse/vector/vector.h"

enum { MAX_OPERANDS = 3 };

typedef struct operand {
    const char *name; /* as the public header has it */
    ambi_array *array;
    vector_space space; /* that it must belong to */
    ambi_access access; /* 0 if it is checked but not touched */
} operand;

/* The caller sets the first two members. Only the last operand may be written. */
typedef struct operands {
    operand of[MAX_OPERANDS];
    bool elementwise; /* an input may be the output itself */
    void *pointers[MAX_OPERANDS];
    void *snapshots[MAX_OPERANDS];
    loan loans[MAX_OPERANDS];
    int loan_count;
} operands;

static inline vector_space array_space(const ambi_array *array)
{
    return space_on(array->context, array->type, ambi_array_length(array));
}

ambi_status operand_check_scalar(const ambi_array *array, const char *call);

/* Fills in the pointers. An input that the output overlaps gets a copy of its own. */
ambi_status operands_acquire(operands *self, const char *call);

/* Returns `outcome`, the status of the work, unless releasing fails. */
ambi_status operands_release(operands *self, ambi_status outcome);

/* The access that y = ... + beta y needs, and the one that alpha x needs. */
static inline ambi_access output_access(number beta)
{
    return number_is_zero(beta) ? AMBI_WRITE : AMBI_READ_WRITE;
}

static inline ambi_access input_access(number alpha)
{
    return number_is_zero(alpha) ? 0 : AMBI_READ;
}

/* A real factor as the type will hold it, since one that rounds to 0 must count as 0. */
static inline number factor_of(ambi_type type, double factor)
{
    return (number){type_is_single(type) ? (float)factor : factor, 0};
}

#endif
