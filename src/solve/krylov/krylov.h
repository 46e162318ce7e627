/* What a method is written in: vectors and scalars that stay on the device. Every call only queues
 * work, so the host never learns a scalar, and runs ahead of the device.
 *
 * Across processes the host has to sum each dot product. It puts that off until a vector is to
 * change, so all that a method has asked for by then share one global sum.
 *
 * Nothing here returns a status. The first failure is kept, and later calls do nothing. */
#ifndef SOLVE_KRYLOV_KRYLOV_H
#define SOLVE_KRYLOV_KRYLOV_H

#include "runtime/readback.h"
#include "solve/krylov/arguments.h"
#include "solve/method.h"
#include "solve/null_space.h"
#include "solve/precond/preconditioner.h"

typedef struct vector {
    void *data;
    int64_t length;
} vector;

/* A scalar, which never changes. It lasts for a few iterations, or for a whole cycle of a method
 * that has cycles. */
typedef struct value {
    int32_t cell;
} value;

#define ZERO ((value){CELL_ZERO})
#define ONE ((value){CELL_ONE})

typedef struct krylov {
    const ambi_matrix *a;
    preconditioner *m;
    const null_space *null;
    const method *method;
    const attempt *task;
    int span;    /* the iterations in a cycle, or 1 */
    void *state; /* the method's own */
    vector x;
    vector r;     /* starts as b - A x, divided by a power of two that brings its norm near 1 */
    double scale; /* that power */

    ambi_status status;
    course *course;
    cell *cells;
    int32_t cell_count;
    int32_t next_cell;
    int32_t next_kept;
    arithmetic_arguments pending;
    int32_t owed_begin; /* the cells with this process's parts of sums, and pending results among */
    int32_t owed_end;   /* them; 0 if there are none */
    void **vectors;
    int vector_count;
    double *history;
    readback readbacks[2];
} krylov;

#define KRYLOV_TRY(k, call) ((k)->status = (k)->status == AMBI_OK ? (call) : (k)->status)

/* Scalars. Their operations are gathered, and go to the device with the next vector operation. */

value krylov_operate(krylov *k, operation what, value a, value b, value c, value d);
value krylov_constant(krylov *k, double constant);

/* A copy that lasts for the whole run; a method may have five. */
value krylov_keep(krylov *k, value a);

/* Stops the run if Re a < 0. */
void krylov_require(krylov *k, value a, ambi_reason otherwise);

/* Consecutive cells, for a kernel to fill; and queuing the operations gathered so far. */
int32_t krylov_take_cells(krylov *k, int count);
void krylov_flush(krylov *k);

/* Says that a kernel has left this process's part of a sum in the cells. */
void krylov_owe_sums(krylov *k, value first, int count);

static inline value minus(value a)
{
    return (value){-a.cell};
}

static inline value sum_of_products(krylov *k, value a, value b, value c, value d)
{
    return krylov_operate(k, OPERATION_SUM_OF_PRODUCTS, a, b, c, d);
}

static inline value sum(krylov *k, value a, value b)
{
    return sum_of_products(k, a, ONE, b, ONE);
}

static inline value product(krylov *k, value a, value b)
{
    return sum_of_products(k, a, b, ZERO, ZERO);
}

static inline value quotient(krylov *k, value a, value b)
{
    return krylov_operate(k, OPERATION_QUOTIENT, a, b, ZERO, ZERO);
}

static inline value root(krylov *k, value a)
{
    return krylov_operate(k, OPERATION_ROOT, a, ZERO, ZERO, ZERO);
}

static inline value hypotenuse(krylov *k, value a, value b)
{
    return krylov_operate(k, OPERATION_HYPOTENUSE, a, b, ZERO, ZERO);
}

static inline value magnitude(krylov *k, value a)
{
    return hypotenuse(k, a, ZERO);
}

static inline value conjugate(krylov *k, value a)
{
    return krylov_operate(k, OPERATION_CONJUGATE, a, ZERO, ZERO, ZERO);
}

static inline value real_part(krylov *k, value a)
{
    return krylov_operate(k, OPERATION_REAL_PART, a, ZERO, ZERO, ZERO);
}

/* A factor of a step in x, for the residual as it was before scaling. */
static inline value unscaled(krylov *k, value a)
{
    return product(k, a, (value){CELL_SCALE});
}

/* Ends an iteration. x must be up to date, since nothing runs after a stop. */
static inline void report(krylov *k, value norm)
{
    krylov_operate(k, OPERATION_REPORT, norm, ZERO, ZERO, ZERO);
}

/* The same from within an iteration, but only if the norm meets the target. */
static inline void probe(krylov *k, value norm)
{
    krylov_operate(k, OPERATION_PROBE, norm, ZERO, ZERO, ZERO);
}

/* Stops the run if a squared norm has grown past all use. */
static inline void require_bounded(krylov *k, value growth, double limit)
{
    krylov_require(k, sum(k, krylov_constant(k, limit), minus(growth)), AMBI_REASON_DIVERGED);
}

/* Vectors */

/* The method's vector of this index, as long as x. It is allocated at its first use. */
vector krylov_vector(krylov *k, int index);

/* y = A x, or A^H x. The third also gives Re(x^H y). */
void krylov_multiply(krylov *k, vector x, vector y);
void krylov_multiply_adjoint(krylov *k, vector x, vector y);
value krylov_multiply_energy(krylov *k, vector x, vector y);

/* Each gives M^-1 r or M^-H r: in `room`, or as r itself if there is no preconditioner. */
vector krylov_precondition(krylov *k, vector r, vector room);
vector krylov_precondition_adjoint(krylov *k, vector r, vector room);

/* x^H y, for one x or for several. */
value krylov_dot(krylov *k, vector x, vector y);
void krylov_dots(krylov *k, const vector *x, int count, vector y, value *dots);

typedef struct term {
    value factor;
    vector vector;
} term;

/* out = the sum of the terms; of more than MOST_TERMS, only the first may be `out` itself. It gives
 * |out|^2 if `measures`. */
value krylov_combine(krylov *k, vector out, const term *terms, int count, bool measures);

#define TERMS(...) (term[]){__VA_ARGS__}, (int)COUNT_OF(((term[]){__VA_ARGS__}))
#define COMBINE(k, out, ...) (void)krylov_combine(k, out, TERMS(__VA_ARGS__), false)
#define COMBINE_AND_SQUARE(k, out, ...) krylov_combine(k, out, TERMS(__VA_ARGS__), true)

/* Takes w's parts along orthonormal vectors out of it, and into `parts`. Gives |w|^2. */
value krylov_orthogonalize(krylov *k, const vector *basis, int count, vector w, value *parts);

/* Runs */

/* The caller has set the first four members, the span and the course, and destroys it in any case.
 */
ambi_status krylov_create(krylov *k, bool keeps_history);
void krylov_destroy(krylov *k);

/* A power of two near `norm`, which the type can hold, as it can its inverse. */
double krylov_scale_near(double norm, ambi_type type);

ambi_status krylov_run(krylov *k, attempt *task);

#endif
