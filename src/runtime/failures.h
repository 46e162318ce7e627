/* Checks that kernels in Ada, D and Fortran have failed. A kernel writes the first into pinned
 * memory, so looking for one after each wait costs no copy. */
#ifndef RUNTIME_FAILURES_H
#define RUNTIME_FAILURES_H

#include <ambi/module.h>

/* Tells a module that has just been loaded where to write, if it makes checks. */
ambi_status failures_connect(ambi_module *module);

/* AMBI_ERROR_CHECK if there has been one since the last time. Then the next can be written. */
ambi_status failures_report(ambi_context *context);

#endif
