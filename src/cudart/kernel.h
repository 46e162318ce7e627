/* What a kernel allows of its launches. */
#ifndef CUDART_KERNEL_H
#define CUDART_KERNEL_H

#include "cudart/call.h"

#include <stdint.h>

int64_t kernel_max_threads(const ambi_cuda_kernel *self);

/* Negative if its static shared memory alone is too much. */
int64_t kernel_max_dynamic_shared(const ambi_cuda_kernel *self);

/* How many blocks one multiprocessor holds, each with so much dynamic shared memory. */
int64_t kernel_resident_blocks(const ambi_cuda_kernel *self, int threads, size_t dynamic);

#endif
