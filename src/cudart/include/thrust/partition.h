/* With its back end for CUDA, this header of Thrust's brings others, and programs count on that. */
#ifndef AMBI_THRUST_PARTITION_H
#define AMBI_THRUST_PARTITION_H

#include_next <thrust/partition.h>

#include <thrust/execution_policy.h>

#endif
