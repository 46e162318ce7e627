/* With its back end for CUDA, this header of Thrust's brings others, and programs count on that. */
#ifndef AMBI_THRUST_SET_OPERATIONS_H
#define AMBI_THRUST_SET_OPERATIONS_H

#include_next <thrust/set_operations.h>

#include <thrust/execution_policy.h>

#endif
