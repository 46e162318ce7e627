/* With its back end for CUDA, this header of Thrust's brings that one's policy too. */
#ifndef AMBI_THRUST_EXECUTION_POLICY_H
#define AMBI_THRUST_EXECUTION_POLICY_H

#include_next <thrust/execution_policy.h>

#include <thrust/system/cuda/execution_policy.h>

#endif
