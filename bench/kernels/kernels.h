/* What the contenders of the suites kernels and check share. */
#ifndef BENCH_KERNELS_KERNELS_H
#define BENCH_KERNELS_KERNELS_H

#include "bench.h"

/* Each kernel takes (n, a, b, out), and all its arrays hold floats. */
typedef struct kernel_case {
    const char *name;
    const char *function;
    int n;
    int rank;         /* the launch covers n items along each dimension */
    int block;        /* threads along each dimension; it divides n */
    bool has_barrier; /* and so depends on its block's size */
    int64_t a_length;
    int64_t b_length;
    int64_t out_length;
    double (*expected)(int n, const float *a, const float *b, int64_t i); /* out[i]; or NULL */
} kernel_case;

kernel_case kernel_case_find(const char *name, bool is_checked);

/* The peers read the very memory that ambi does, and write to memory from the same allocator, so
 * that alignment and huge pages favour nobody. */
typedef struct workload {
    const kernel_case *kernel;
    const float *a;
    const float *b;
} workload;

/* Creates an array for a peer's results, and returns its host side, on loan for good. */
float *workload_output(const workload *self, ambi_context *context, ambi_array **array);

void add_openmp_vector_add(contest *self, const workload *given);

/* Adds nothing if PoCL is not installed. */
void add_pocl(contest *self, const workload *given);
void add_oclgrind(contest *self, const workload *given);

#endif
