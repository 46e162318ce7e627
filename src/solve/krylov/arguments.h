/* What the methods' host code and kernels agree on. */
#ifndef SOLVE_KRYLOV_ARGUMENTS_H
#define SOLVE_KRYLOV_ARGUMENTS_H

#include "solve/krylov/course.h"

/* A method's scalars are complex doubles for every type. An operand names a cell, or with a minus
 * sign its negative. */
typedef struct cell {
    double re;
    double im;
} cell;

/* The first cells last for a whole run, and the rest are a ring. */
enum { CELL_ZERO, CELL_ONE, CELL_SCALE, FIRST_KEPT_CELL, FIRST_RING_CELL = 8 };

typedef enum operation {
    OPERATION_CONSTANT,
    OPERATION_SUM_OF_PRODUCTS, /* a b + c d */
    OPERATION_QUOTIENT,        /* a / b; a breakdown if b is 0 */
    OPERATION_ROOT,            /* of Re a */
    OPERATION_HYPOTENUSE,      /* of |a| and |b| */
    OPERATION_CONJUGATE,
    OPERATION_REAL_PART,
    OPERATION_REQUIRE, /* stops unless Re a >= 0, for the reason in `result` */
    OPERATION_REPORT,  /* ends an iteration, whose residual has the norm |a| */
    OPERATION_PROBE,   /* the same, but only if that meets the target */
} operation;

typedef struct instruction {
    int32_t operation;
    int32_t result;
    union {
        int32_t operands[4];
        double constant;
    };
} instruction;

enum {
    MOST_INSTRUCTIONS = 32,
    MOST_TERMS = 5,
    MOST_DOTS = MAX_TOTALS / 2,
};

typedef struct begin_arguments {
    struct control control;
    struct course *course;
    struct course first;
    cell *cells;
    double scale;
} begin_arguments;

typedef struct arithmetic_arguments {
    struct control control;
    struct course *course;
    cell *cells;
    int count;
    instruction steps[MOST_INSTRUCTIONS];
} arithmetic_arguments;

/* out = the sum of factors[t] vectors[t], which may include `out`. If wanted, totals = |out|^2 and
 * 0. */
typedef struct combine_arguments {
    struct control control;
    int64_t n;
    const cell *cells;
    int count;
    int32_t factors[MOST_TERMS];
    const void *vectors[MOST_TERMS];
    void *out;
} combine_arguments;

/* totals = the parts of each x[t]^H y */
typedef struct dots_arguments {
    struct control control;
    int64_t n;
    int count;
    const void *x[MOST_DOTS];
    const void *y;
} dots_arguments;

SHARED_FUNCTION cell cell_of(const cell *cells, int32_t operand)
{
    cell found = cells[operand < 0 ? -operand : operand];
    cell negative = {-found.re, -found.im};
    return operand < 0 ? negative : found;
}

#endif
