/* With its back end for CUDA, this header of Thrust's brings that one's policy too. */
#ifndef AMBI_THRUST_DEVICE_VECTOR_H
#define AMBI_THRUST_DEVICE_VECTOR_H

#include_next <thrust/device_vector.h>

#include <thrust/system/cuda/execution_policy.h>

#endif
