/* The contract between the objects that `ambi cc` makes and libambi_cudart. Users keep objects and
 * programs, so these functions and structs never change: a new need gets a new function. */
#ifndef AMBI_CUDA_H
#define AMBI_CUDA_H

#include "cuda_runtime_api.h"
#include "device/language/abi.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* A __device__, __constant__ or __managed__ variable. */
typedef struct ambi_cuda_variable {
    const char *name;
    const volatile void *address;
    size_t bytes;
    int is_managed;
} ambi_cuda_variable;

/* One compiled file. */
typedef struct ambi_cuda_unit {
    int architecture;                    /* its __CUDA_ARCH__ */
    int is_checked;                      /* built with --check */
    int uses_thrust;                     /* which works on device memory from the host */
    const ambi_cuda_variable *variables; /* to one with no name */
} ambi_cuda_unit;

/* A unit calls this before its other constructors run. The struct lasts. */
void ambi_cuda_register(const ambi_cuda_unit *unit);

/* One instance of a kernel. */
typedef struct ambi_cuda_kernel {
    const char *name;
    void (*run)(ambi_worker *worker, unsigned long long first, unsigned long long count);
    const ambi_limits *limits;
    int is_checked;
    int allowed_shared_bytes; /* by cudaFuncSetAttribute, or 0 */
} ambi_cuda_kernel;

/* `k<<<grid, block, bytes, stream>>>(a, b)` is a begin, the call `k(a, b)`, and an end. They nest,
 * since an argument may launch too. All that a kernel does when it is called is to submit itself
 * with its arguments, which are copied bit by bit. The end returns the launch's error. */
void ambi_cuda_begin_launch(ambi_extent grid, ambi_extent block, size_t shared_bytes,
                            cudaStream_t stream);
void ambi_cuda_submit(ambi_cuda_kernel *kernel, const void *arguments, size_t bytes);
cudaError_t ambi_cuda_end_launch(void);

/* Makes the launch that was begun last a cooperative one. */
void ambi_cuda_cooperate(void);

/* In a kernel: whether its launch is cooperative; and if so, a block's wait for all the others. */
int ambi_cuda_is_cooperative(void);
void ambi_cuda_await_grid(void);

/* Between a begin and an end, a kernel that is called only tells which it is: the answer is then
 * not 0, and it returns without a look at its arguments. The end gives NULL if none was called. */
void ambi_cuda_begin_query(void);
int ambi_cuda_answer_query(ambi_cuda_kernel *kernel);
ambi_cuda_kernel *ambi_cuda_end_query(void);

/* Tells how to call the function at `address`, which may be a kernel, given a pointer to each of
 * its arguments. The caller returns 0 if it needs some and has none. */
typedef int (*ambi_cuda_caller)(const void *address, void **arguments);
void ambi_cuda_name_kernel(const void *address, ambi_cuda_caller call);

/* What the C functions of these names do, for a kernel that is known; or, for NULL, that is not. */
cudaError_t ambi_cudaFuncGetAttributes(struct cudaFuncAttributes *attributes,
                                       const ambi_cuda_kernel *kernel);
cudaError_t ambi_cudaFuncSetAttribute(ambi_cuda_kernel *kernel, enum cudaFuncAttribute attribute,
                                      int value);
cudaError_t ambi_cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                               const ambi_cuda_kernel *kernel,
                                                               int threads, size_t shared_bytes);

/* printf in a kernel, from the block of this rank. The text appears when the host next waits. */
int ambi_cuda_print(unsigned long long block, const char *format, ...);

/* The rest serve checked units. */

/* The result of this thread's latest call was thrown away. */
void ambi_cuda_ignore_result(void);

/* The compiler knows that the two ends of this thread's next copy have at most so many bytes;
 * SIZE_MAX if it does not. */
void ambi_cuda_bound_copy(size_t to_bytes, size_t from_bytes);

/* The host calls a function that is __device__ alone, or is inside it already. */
void ambi_cuda_misplaced_call(const char *function, int is_inside);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
