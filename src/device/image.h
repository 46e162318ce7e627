/* A module as ambi_add_kernels embeds it, and the contract between its host code and the engine. */
#ifndef DEVICE_IMAGE_H
#define DEVICE_IMAGE_H

#include <stddef.h>
#include <stdint.h>

enum { AMBI_IMAGE_VERSION = 1, AMBI_WARP_SIZE = 32, AMBI_MAX_BLOCK_THREADS = 1024 };

typedef struct ambi_dim3 {
    unsigned x;
    unsigned y;
    unsigned z;
} ambi_dim3;

typedef struct ambi_thread ambi_thread;

typedef struct ambi_exchanged {
    uint64_t value;  /* the source lane's, or the caller's own if that lane took no part */
    unsigned ballot; /* the lanes whose value was not 0 */
} ambi_exchanged;

typedef struct ambi_block {
    ambi_dim3 index;
    ambi_dim3 size;
    ambi_dim3 grid_size;
    /* Waits for the block's living threads, and returns how many of them voted non-zero. */
    int (*barrier)(ambi_thread *thread, int vote);
    /* Waits for the living lanes of `mask`, each of which offers a value and names a source. */
    ambi_exchanged (*exchange)(ambi_thread *thread, unsigned mask, uint64_t value, int source);
} ambi_block;

struct ambi_thread {
    ambi_dim3 index;
    int rank; /* the index flattened, x fastest; each 32 ranks are a warp */
    ambi_block *block;
};

typedef struct ambi_host_kernel {
    const char *name;
    void (*run)(ambi_thread *thread, void *const *arguments); /* one thread, start to end */
    int parameter_count;
    const size_t *parameter_bytes;
} ambi_host_kernel;

typedef struct ambi_image {
    int version;
    int kernel_count;
    const ambi_host_kernel *kernels;
    const void *fatbin; /* NULL if the module was built without the CUDA toolkit */
} ambi_image;

#endif
