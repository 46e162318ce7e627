/* A program is code that has been loaded on a context's device. A user's module has one or more,
 * and so has the library itself. */
#ifndef RUNTIME_PROGRAM_H
#define RUNTIME_PROGRAM_H

#include "runtime/context.h"

#include <ambi/module.h>

typedef struct program {
    struct program *next;
    const ambi_image *image; /* of one of the library's own */
    device_module *loaded;
    int symbol_count;
    device_kernel **kernels; /* by symbol, each bound when first needed */
} program;

static inline bool layout_only_reads(const ambi_layout *layout)
{
    return (layout->passing & AMBI_BY_CONST_POINTER) != 0;
}

/* 0 unless the parameter is an array with its bounds. */
static inline int layout_rank(const ambi_layout *layout)
{
    return (int)(layout->passing / AMBI_WITH_RANK);
}

/* The target, as runtime/compile/target.h has them, that the context's device runs best. */
static inline const char *program_target(const ambi_context *context)
{
    return context->device->checks ? TARGET_CHECKED : context->device->info.instruction_set;
}

/* Loads the code, and puts the program at the head of a list. */
ambi_status program_load(ambi_context *context, const code *compiled, program **list);
ambi_status program_load_image(ambi_context *context, ambi_image image, program **list);

/* Waits for all queued work, and unloads the head of a list. */
void program_unload(ambi_context *context, program **list);

/* The symbol with exactly this name, or NULL. */
const ambi_symbol *program_symbol(const program *self, const char *name);

ambi_status program_kernel(ambi_context *context, program *self, const ambi_symbol *symbol,
                           const device_kernel **kernel);

/* A kernel of one of the library's own images. */
ambi_status program_own_kernel(ambi_context *context, const ambi_image *image, const char *name,
                               const device_kernel **kernel);

#endif
