/* __CUDA_ARCH__. nvcc compiles a file once for each side, and here one program is both. So a file
 * that tests the macro is preprocessed twice, and the two texts are merged. A function for the
 * device takes its body from the device's text, and one for both sides gets both. */
#ifndef CC_SIDES_H
#define CC_SIDES_H

#include "base/buffer.h"

/* Whether any of the user's files in preprocessed `text` mentions the macro. */
bool sides_may_differ(const char *text);

/* What cannot be one thing on the host and another on the device, as a type, is refused by name. */
ambi_status sides_merge(const char *host_text, const char *device_text, buffer *out);

#endif
