/* Named ranges of time. NVIDIA's profilers show them through NVTX, and so does the report that
 * AMBI_TRACE=1 prints at exit. */
#ifndef AMBI_TRACE_H
#define AMBI_TRACE_H

#include <ambi/linkage.h>

AMBI_BEGIN_DECLARATIONS

/* Ranges nest, and belong to the calling thread. The name is copied. */
void ambi_range_push(const char *name);
void ambi_range_pop(void);

AMBI_END_DECLARATIONS

#endif
