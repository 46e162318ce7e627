/* Matching one argument to its parameter. */
#ifndef RUNTIME_ARGUMENT_H
#define RUNTIME_ARGUMENT_H

#include "runtime/module.h"

#include <ambi/launch.h>

/* Checks argument `index`, and writes its value to `place`. An array is checked, and not written:
 * its address comes with its loan, and goes to argument_place_pointer. */
ambi_status argument_place(const ambi_kernel *kernel, int index, const ambi_argument *given,
                           void *place);
ambi_status argument_place_pointer(const ambi_kernel *kernel, int index, const void *pointer,
                                   void *place);

#endif
