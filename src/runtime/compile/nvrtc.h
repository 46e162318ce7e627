/* NVIDIA's run-time compiler, opened when it is first needed. It works with no GPU. */
#ifndef RUNTIME_COMPILE_NVRTC_H
#define RUNTIME_COMPILE_NVRTC_H

#include "runtime/compile/source.h"

/* As compiler.identify. It does not open the library, which takes longer than a cached load. */
ambi_status nvrtc_identify(buffer *identity);

/* The newest architecture that it knows up to `wanted`, such as 90. */
ambi_status nvrtc_architecture(int wanted, int *known);

typedef struct nvrtc_result {
    buffer ptx;
    buffer cubin;    /* for an sm_ target */
    strings lowered; /* the mangled name of each expression */
} nvrtc_result;

/* Compiles the prelude and the source. `result` starts as {0}, and is destroyed in any case. */
ambi_status nvrtc_compile(const source *given, const char *target, const strings *expressions,
                          nvrtc_result *result);

static inline void nvrtc_result_destroy(nvrtc_result *self)
{
    buffer_destroy(&self->ptx);
    buffer_destroy(&self->cubin);
    strings_destroy(&self->lowered);
}

#endif
