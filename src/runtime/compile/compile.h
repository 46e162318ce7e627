/* From a source to code: for one device through the cache, or for several ahead of time. */
#ifndef RUNTIME_COMPILE_COMPILE_H
#define RUNTIME_COMPILE_COMPILE_H

#include "device/code.h"
#include "runtime/compile/source.h"

#include <ambi/module.h>

/* `result` starts as {0}, and is destroyed in any case. *compiled is false if it was cached. */
ambi_status compile_cached(const source *given, const char *target, code *result, bool *compiled);

/* ambi_compile, which also leaves the headers that the result depends on in `reached`. */
ambi_status compile_ahead(const char *path, const char *options, const char *output,
                          ambi_compile_report *report, headers *reached);

#endif
