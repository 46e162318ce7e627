/* A kernel's signature and limits, and the geometry of a launch. */
#ifndef AMBI_KERNEL_H
#define AMBI_KERNEL_H

#include <ambi/status.h>
#include <ambi/types.h>

AMBI_BEGIN_DECLARATIONS

typedef enum ambi_parameter_kind {
    AMBI_PARAMETER_VALUE = 0,         /* a number, a vector type or a struct */
    AMBI_PARAMETER_POINTER = 1,       /* reads and writes its array */
    AMBI_PARAMETER_CONST_POINTER = 2, /* only reads it */
    AMBI_PARAMETER_UNTYPED = 3        /* of PTX, a cubin or a fatbin, which tell the size alone */
} ambi_parameter_kind;

/* `type` and `bytes` are those of the value, or of what is pointed to: float4 is AMBI_F32 with 16
 * bytes, a struct is AMBI_RECORD, and void is AMBI_RECORD with 0. */
typedef struct ambi_parameter {
    const char *name; /* empty if it is not known */
    ambi_parameter_kind kind;
    ambi_type type;
    int64_t bytes;
} ambi_parameter;

const char *ambi_kernel_name(const ambi_kernel *kernel);

/* The parameters, from index 0; NULL past the last. */
const ambi_parameter *ambi_kernel_parameter(const ambi_kernel *kernel, int index);

/* The rank of a pointer that comes with its array's bounds; otherwise 0. */
int ambi_kernel_parameter_rank(const ambi_kernel *kernel, int index);

/* As in CUDA, a block has 48 KiB of shared memory unless its kernel asks for more. This allows
 * launches with up to `bytes` of dynamic shared memory. */
ambi_status ambi_kernel_allow_shared(ambi_kernel *kernel, int64_t bytes);

typedef struct ambi_dim3 {
    int64_t x;
    int64_t y;
    int64_t z;
} ambi_dim3;

/* What CUDA writes between <<< and >>>. */
typedef struct ambi_geometry {
    ambi_dim3 grid;       /* in blocks */
    ambi_dim3 block;      /* in threads */
    int64_t shared_bytes; /* for `extern __shared__` */
    ambi_stream *stream;  /* NULL for the context's */
} ambi_geometry;

ambi_dim3 ambi_dim(int64_t x, int64_t y, int64_t z);

/* So many blocks of so many threads. */
ambi_geometry ambi_grid(int64_t blocks, int64_t threads);
ambi_geometry ambi_grid_3d(ambi_dim3 blocks, ambi_dim3 threads);

/* The fewest blocks that give each of `count` items a thread, and at least one. */
ambi_geometry ambi_cover(int64_t count, int64_t threads);
ambi_geometry ambi_cover_3d(ambi_dim3 count, ambi_dim3 threads);

AMBI_END_DECLARATIONS

#endif
