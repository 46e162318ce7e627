/* Splitting kernels at their barriers, so that they need no fibers. The code between two barriers
 * becomes a loop over the block's threads, and each variable an array over them. The result is
 * CUDA C that uses device/language/split.hpp.
 *
 * Only what tokens show for certain is done here, and a kernel with anything else is left alone.
 * What they cannot show is made a compile error, and then the caller uses the text as it was. */
#ifndef RUNTIME_COMPILE_SPLIT_H
#define RUNTIME_COMPILE_SPLIT_H

#include "runtime/compile/outline.h"

/* Whether the user's code asks which lanes are active. That needs all threads to run one copy of
 * each kernel, as it was written. */
bool split_is_barred(const outline *text);

/* Adds preprocessed `text`, with its kernels split; or nothing, if none of them can be. */
ambi_status split_kernels(const char *text, buffer *out);

#endif
