/* From preprocessed CUDA C to C++ for the host. Every line keeps its number. */
#ifndef RUNTIME_COMPILE_TRANSLATE_H
#define RUNTIME_COMPILE_TRANSLATE_H

#include "base/buffer.h"

#define INSTANCE_ADDRESS "ambi_instance_%d"

/* Adds the translation and its table of symbols to `out`. `text` holds the address of the i-th of
 * `instances` in a constant named by INSTANCE_ADDRESS. Instances that `text` itself makes are
 * listed too, and are added to `made`. */
ambi_status translate(const char *text, const strings *instances, buffer *out, strings *made);

#endif
