/* With its back end for CUDA, this header of Thrust's brings others, and programs count on that. */
#ifndef AMBI_THRUST_EXTREMA_H
#define AMBI_THRUST_EXTREMA_H

#include_next <thrust/extrema.h>

#include <thrust/execution_policy.h>

#endif
