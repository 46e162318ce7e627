/* The scalars of the vendor's CG loop. */
#ifndef BENCH_SPARSE_PEER_SCALARS_H
#define BENCH_SPARSE_PEER_SCALARS_H

#include <cuda_runtime_api.h>

typedef struct scalars {
    double one;
    double pq;
    double rz;
    double next_rz;
    double rr;
    double alpha;
    double minus_alpha;
    double beta;
} scalars;

#ifdef __cplusplus
extern "C" {
#endif

/* Each updates scalars that are on the device by a kernel of one thread, or if `stream` is NULL,
 * scalars on the host at once. cuBLAS has no call that divides two scalars. */
void scalars_find_alpha(scalars *s, cudaStream_t stream);
void scalars_find_beta(scalars *s, cudaStream_t stream);

#ifdef __cplusplus
}
#endif

#endif
