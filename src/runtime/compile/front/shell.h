/* A front end's results as CUDA C: what its kernels reach of the PTX, and around each kernel a
 * __global__ function with the user's names. */
#ifndef RUNTIME_COMPILE_FRONT_SHELL_H
#define RUNTIME_COMPILE_FRONT_SHELL_H

#include "runtime/compile/front/front.h"
#include "runtime/compile/ptx/unit.h"

ambi_status shell_write(front_job *job, buffer *out);

/* Fails, and says how a kernel comes to use `lacking`, and why it cannot. */
ambi_status shell_refuse(const front_job *job, const char *kernel, const ptx_item *lacking);

#endif
