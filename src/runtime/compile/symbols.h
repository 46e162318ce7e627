/* A module for the host: its translation, and the table through which the library finds its kernels
 * and variables. */
#ifndef RUNTIME_COMPILE_SYMBOLS_H
#define RUNTIME_COMPILE_SYMBOLS_H

#include "runtime/compile/translate.h"

#define INSTANCE_ADDRESS "ambi_instance_%d"

/* Adds both to `out`. The text holds the address of the i-th of `instances` in a constant named by
 * INSTANCE_ADDRESS. Instances that the text itself makes are listed too, and are added to `made`.
 */
ambi_status symbols_translate(translation *self, const strings *instances, buffer *out,
                              strings *made);

#endif
