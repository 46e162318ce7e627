/* Sums of consecutive runs of an array, in a fixed order and with no barriers. A thread takes each
 * segment. It takes the middle of a long one from a pyramid of partial sums, so that it adds at
 * most 62 numbers for each factor of 32 in the length. */
#ifndef SPARSE_ALGEBRA_SEGMENTS_H
#define SPARSE_ALGEBRA_SEGMENTS_H

#include "sparse/vector/vector.h"

/* sums[i] = the sum of terms[starts[i]] up to terms[starts[i + 1]]. `space` is that of the terms.
 */
ambi_status segments_sum(vector_space space, const void *terms, int64_t segments,
                         const int64_t *starts, void *sums);

#endif
