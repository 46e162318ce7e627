/* A module as it is compiled for one target. */
#ifndef DEVICE_CODE_H
#define DEVICE_CODE_H

#include "base/buffer.h"

enum { TARGET_BYTES = 32 };

#define TARGET_CHECKED "checked" /* for the host, with calls to the checker */

/* For the host, `binary` is a shared object that exports its own `ambi_symbols`.
 *
 * For a GPU it is PTX, a cubin or a fatbin, and the manifest has a line for each symbol. Its fields
 * are apart by tabs: kind, name, the name in the binary, parameter_names, and the members of
 * ambi_layout in turn, each for all the parameters. Code from elsewhere has no manifest. */
typedef struct code {
    char target[TARGET_BYTES]; /* "avx2", "sm_90" or "compute_90"; empty if from elsewhere */
    buffer binary;
    buffer manifest;
} code;

static inline void code_destroy(code *self)
{
    buffer_destroy(&self->binary);
    buffer_destroy(&self->manifest);
}

#endif
