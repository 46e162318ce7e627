/* The GPU peers, in a build that lacks cuSPARSE or cuBLAS. */
#include "launch/launch.h"
#include "sparse/sparse.h"
#include "transfer/transfer.h"

void add_cusparse(contest *self)
{
    (void)self;
}

void add_cusparse_spmm(contest *self, const bundle *x)
{
    (void)self;
    (void)x;
}

void add_vendor_cg(contest *self)
{
    (void)self;
}

void add_driver_launch(contest *self)
{
    (void)self;
}

void add_cuda_memcpy(contest *self, const route *ours)
{
    (void)self;
    (void)ours;
}

double gpu_seconds(const contest *self, const contender *timed, int repeats)
{
    (void)self;
    (void)timed;
    (void)repeats;
    die("timing on the GPU needs a toolkit with the CUDA runtime, cuSPARSE and cuBLAS");
}
