/* Modules: your own kernels, loaded on any device. docs/kernels.md has CUDA C, the options and the
 * compile cache, and docs/languages.md has Ada, D and Fortran. */
#ifndef AMBI_MODULE_H
#define AMBI_MODULE_H

#include <ambi/context.h>

AMBI_BEGIN_DECLARATIONS

/* A module's bytes: what ambi_compile writes and ambi_add_kernels embeds; or, for cuda alone, PTX,
 * a cubin or a fatbin. */
typedef struct ambi_image {
    const void *data;
    int64_t bytes;
} ambi_image;

/* An image is told by its content, and Ada, D or Fortran by its suffix; anything else is CUDA C.
 * Options such as "include=lib define=N=16" apply to source alone. */
ambi_status ambi_module_load(ambi_context *context, const char *path, const char *options,
                             ambi_module **module);

/* `text` is CUDA C or PTX, unless `name` has another language's suffix. Messages call it `name`, or
 * "source" if that is NULL. */
ambi_status ambi_module_from_source(ambi_context *context, const char *name, const char *text,
                                    const char *options, ambi_module **module);

ambi_status ambi_module_from_image(ambi_context *context, const ambi_image *image,
                                   ambi_module **module);

void ambi_module_destroy(ambi_module *module);

/* `name` is as C++ spells it: "add", "physics::step" or "scale<float, 4>". A dot may stand for
 * "::", and a namespace may be left out if the rest is unique. A template instance is compiled now,
 * unless the module has it already. The kernel belongs to the module. */
ambi_status ambi_module_kernel(ambi_module *module, const char *name, ambi_kernel **kernel);

/* The names of the module's kernels, from index 0; NULL past the last. */
const char *ambi_module_kernel_name(const ambi_module *module, int index);

/* The module's own copy of a __device__ or __constant__ variable: its size, and copies of `bytes`
 * bytes from `offset` on. The copies wait for all queued work. */
ambi_status ambi_module_variable_bytes(ambi_module *module, const char *name, int64_t *bytes);
ambi_status ambi_module_read(ambi_module *module, const char *name, int64_t offset, int64_t bytes,
                             void *values);
ambi_status ambi_module_write(ambi_module *module, const char *name, int64_t offset, int64_t bytes,
                              const void *values);

typedef struct ambi_compile_report {
    int64_t bytes;     /* of the image */
    char targets[512]; /* those that it has code for, apart by spaces */
    int64_t reserved[8];
} ambi_compile_report;

/* Compiles a source file ahead of time, so that loading it needs no compiler. It needs no GPU.
 * `output` appears whole or not at all, and `report` may be NULL. */
ambi_status ambi_compile(const char *path, const char *options, const char *output,
                         ambi_compile_report *report);

AMBI_END_DECLARATIONS

#endif
