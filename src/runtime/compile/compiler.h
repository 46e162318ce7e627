/* What turns a source into code: the system's C++ compiler for the host, and NVRTC for a GPU. */
#ifndef RUNTIME_COMPILE_COMPILER_H
#define RUNTIME_COMPILE_COMPILER_H

#include "device/code.h"
#include "runtime/compile/source.h"

/* A source on its way to one target or several. */
typedef struct build {
    const source *source;
    const headers *headers;
    const char *folder;     /* private, for files on the way */
    strings made_instances; /* that the source itself makes, as a build for the host finds them */
    bool has_gpu_kernels;   /* the first build for a GPU lists them, as the binary names them */
    strings gpu_kernels;
} build;

typedef struct compiler {
    /* Adds what changes when the compiler is replaced, without starting it. Fails if it is absent.
     */
    ambi_status (*identify)(buffer *identity);
    /* Fills in `result`, whose target is set. A GPU that is too new gets PTX, as its target says.
     */
    ambi_status (*compile)(build *job, code *result);
} compiler;

extern const compiler host_compiler;
extern const compiler gpu_compiler;

/* Fails with a compiler's messages, from its first error on if they are many. */
ambi_status compiler_refuse(const source *rejected, const char *log);

#endif
