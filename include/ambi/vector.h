/* Vector operations, on the device. Arguments share a context, a scalar type and a length, and may
 * overlap in any way. A term whose factor is 0 is not read, so it spreads no NaN. The general forms
 * take each scalar by a host pointer to one element of the vectors' type. */
#ifndef AMBI_VECTOR_H
#define AMBI_VECTOR_H

#include <ambi/array.h>

AMBI_BEGIN_DECLARATIONS

/* y = x, for any element type. */
ambi_status ambi_vector_copy(ambi_array *x, ambi_array *y);

/* x_i = value */
ambi_status ambi_vector_fill(double value, ambi_array *x);
ambi_status ambi_vector_fill_general(const void *value, ambi_array *x);

/* x = alpha x */
ambi_status ambi_vector_scale(double alpha, ambi_array *x);
ambi_status ambi_vector_scale_general(const void *alpha, ambi_array *x);

/* y = alpha x + beta y */
ambi_status ambi_vector_axpby(double alpha, ambi_array *x, double beta, ambi_array *y);
ambi_status ambi_vector_axpby_general(const void *alpha, ambi_array *x, const void *beta,
                                      ambi_array *y);

/* z_i = x_i y_i */
ambi_status ambi_vector_multiply(ambi_array *x, ambi_array *y, ambi_array *z);

/* The sum of conj(x_i) y_i, accumulated in double precision. Complex vectors need the general form.
 * Like the norms, it waits for its result, and gives the same bits every time. */
ambi_status ambi_vector_dot(ambi_array *x, ambi_array *y, double *result);
ambi_status ambi_vector_dot_general(ambi_array *x, ambi_array *y, void *result);

typedef enum ambi_norm { AMBI_NORM_MAX = 0, AMBI_NORM_1 = 1, AMBI_NORM_2 = 2 } ambi_norm;

/* A norm of the moduli |x_i|. No square overflows or underflows on the way. */
ambi_status ambi_vector_norm(ambi_array *x, ambi_norm norm, double *result);

AMBI_END_DECLARATIONS

#endif
