/* The peers PoCL and Oclgrind, in a build that lacks OpenCL's headers. */
#include "kernels/kernels.h"

void add_pocl(contest *self, const workload *given)
{
    (void)self;
    (void)given;
}

void add_oclgrind(contest *self, const workload *given)
{
    (void)self;
    (void)given;
    die("this build lacks OpenCL's headers; run `scripts/install-packages bench`");
}
