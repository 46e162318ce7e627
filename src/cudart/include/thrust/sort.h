/* With its back end for CUDA, this header of Thrust's brings others, and programs count on that. */
#ifndef AMBI_THRUST_SORT_H
#define AMBI_THRUST_SORT_H

#include_next <thrust/sort.h>

#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/sequence.h>
#include <thrust/tabulate.h>
#include <thrust/transform_reduce.h>

#endif
