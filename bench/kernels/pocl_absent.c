/* The peer PoCL, in a build that lacks OpenCL's headers. */
#include "kernels/kernels.h"

void add_pocl(contest *self, const workload *given)
{
    (void)self;
    (void)given;
}
