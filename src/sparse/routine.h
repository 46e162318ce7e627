/* A routine is one of the library's own kernels, for every scalar type and every device: a kernel
 * of an embedded module, and where that pays, C versions that replace it on `cpu`. */
#ifndef SPARSE_ROUTINE_H
#define SPARSE_ROUTINE_H

#include "base/common.h"
#include "base/types.h"
#include "runtime/context.h"
#include "sparse/kernel/share.h"

#include <ambi/module.h>

typedef struct routine {
    const char *name;
    const ambi_image *images[SCALAR_TYPE_COUNT];
    cpu_function *cpu[ISA_COUNT][SCALAR_TYPE_COUNT];
    cpu_function *cpu_untyped; /* one version for every type and instruction set */
    unsigned threads;          /* of a block, if not BLOCK_THREADS */
    int totals;                /* how many results it reduces to */
    bool keeps_max;            /* they are maxima, not sums */
} routine;

/* The symbols that the build makes of each module and each CPU_KERNEL. */
#define EACH_TYPE(prefix, name, suffix)                                                            \
    prefix name##_f32##suffix, prefix name##_f64##suffix, prefix name##_c64##suffix,               \
        prefix name##_c128##suffix
#ifdef __x86_64__
#define EACH_ISA(F, name) F(name, _portable), F(name, _avx2), F(name, _avx512)
#else
#define EACH_ISA(F, name) F(name, _portable)
#endif
#define CPU_NAMES(name, isa) EACH_TYPE(, name, isa)
#define CPU_ROW(name, isa)                                                                         \
    {                                                                                              \
        CPU_NAMES(name, isa)                                                                       \
    }

/* Define `kernel`_routine from a kernel of `module`, without or with its `cpu` versions. Further
 * members may follow. */
#define ROUTINE(module, kernel, ...)                                                               \
    extern const ambi_image EACH_TYPE(, module, );                                                 \
    static const routine kernel##_routine = {                                                      \
        .name = #kernel, .images = {EACH_TYPE(&, module, )}, __VA_ARGS__}
#define ROUTINE_WITH_CPU(module, kernel, ...)                                                      \
    cpu_function EACH_ISA(CPU_NAMES, kernel);                                                      \
    ROUTINE(module, kernel, .cpu = {EACH_ISA(CPU_ROW, kernel)}, __VA_ARGS__)

/* The same for a kernel of a file *_index.cu, which touches no values and so is built once. */
#define UNTYPED_ROUTINE(module, kernel, ...)                                                       \
    extern const ambi_image module;                                                                \
    static const routine kernel##_routine = {                                                      \
        .name = #kernel, .images = {&module, &module, &module, &module}, __VA_ARGS__}
#define UNTYPED_ROUTINE_WITH_CPU(module, kernel, ...)                                              \
    cpu_function EACH_ISA(CPU_NAMES, kernel);                                                      \
    UNTYPED_ROUTINE(module, kernel, .cpu = {EACH_ISA(CPU_ROW, kernel)}, __VA_ARGS__)
#define INDEX_ROUTINE(kernel, ...) UNTYPED_ROUTINE(index_module, kernel, __VA_ARGS__)

/* How much there is to do: as pieces for blocks, and as elements for threads. */
typedef struct workload {
    int64_t pieces;
    int64_t elements;
    unsigned shared_bytes; /* dynamic, for each block */
} workload;

/* For a kernel that goes through each_element. */
static inline workload work_of_elements(int64_t n)
{
    return (workload){.pieces = divide_up(n, BLOCK_ELEMENTS), .elements = n};
}

/* And for one that goes through each_index. */
static inline workload work_of_indices(int64_t n)
{
    return (workload){.pieces = divide_up(n, BLOCK_THREADS), .elements = n};
}

/* Queues the routine. `arguments` is the first member of the kernel's struct. */
ambi_status routine_run(ambi_context *context, const routine *self, ambi_type type, workload work,
                        control *arguments);

/* Queues a routine whose kernel goes through each_index. */
ambi_status routine_each(ambi_context *context, const routine *self, ambi_type type, int64_t n,
                         control *arguments);

/* Runs a reduction, and waits for its results. */
ambi_status routine_reduce(ambi_context *context, const routine *self, ambi_type type,
                           workload work, control *arguments, totals *results);

static inline scalar_value scalar_value_of(ambi_type type, number value)
{
    scalar_value typed = {.f64 = {0, 0}};
    number_store(type, &typed, 0, value);
    return typed;
}

#endif
