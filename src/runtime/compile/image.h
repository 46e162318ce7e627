/* The stored form of a module: its code for one target or several. docs/kernels.md has the format.
 */
#ifndef RUNTIME_COMPILE_IMAGE_H
#define RUNTIME_COMPILE_IMAGE_H

#include "device/code.h"

#include <ambi/module.h>

/* Earlier versions are subsets. */
enum { IMAGE_VERSION = 3 };

typedef enum image_kind { IMAGE_OURS, IMAGE_OF_CUDA, IMAGE_NEITHER } image_kind;

/* IMAGE_OF_CUDA is PTX, a cubin or a fatbin. Text must be followed by a 0. */
image_kind image_recognise(const buffer *content);

/* An image starts as an empty buffer, and is sealed after its last code. The seed goes into its
 * checksum, and is 0 outside the cache. */
ambi_status image_add(buffer *image, const code *added);
void image_seal(buffer *image, uint64_t seed);

/* Checks the image, and unpacks the code that suits `target` best: "avx2" also runs "portable",
 * and "sm_89" runs "sm_80" or PTX. `found` starts as {0}, and is destroyed in any case. */
ambi_status image_extract(ambi_image image, uint64_t seed, const char *target, code *found);

#endif
