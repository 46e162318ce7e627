/* Embedded modules. A context loads each the first time that it needs one of its kernels. */
#ifndef RUNTIME_MODULE_H
#define RUNTIME_MODULE_H

#include "runtime/context.h"

/* Queues kernel `name` of `image`. `arguments` points to each argument, as for cuLaunchKernel.
 * A shape that a GPU would refuse is refused on every device. */
ambi_status module_launch(ambi_context *context, const ambi_image *image, const char *name,
                          launch_shape shape, void **arguments);

void module_unload_all(ambi_context *context);

#endif
