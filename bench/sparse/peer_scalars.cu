#include "peer_scalars.h"

static __host__ __device__ void find_alpha(scalars *s)
{
    s->alpha = s->rz / s->pq;
    s->minus_alpha = -s->alpha;
}

static __host__ __device__ void find_beta(scalars *s)
{
    s->beta = s->next_rz / s->rz;
    s->rz = s->next_rz;
}

template <void update(scalars *)>
static __global__ void on_device(scalars *s)
{
    update(s);
}

template <void update(scalars *)>
static void apply(scalars *s, cudaStream_t stream)
{
    if (stream != nullptr)
        on_device<update><<<1, 1, 0, stream>>>(s);
    else
        update(s);
}

void scalars_find_alpha(scalars *s, cudaStream_t stream)
{
    apply<find_alpha>(s, stream);
}

void scalars_find_beta(scalars *s, cudaStream_t stream)
{
    apply<find_beta>(s, stream);
}
