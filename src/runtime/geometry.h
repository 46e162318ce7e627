/* What a GPU demands of a launch, demanded on every device. */
#ifndef RUNTIME_GEOMETRY_H
#define RUNTIME_GEOMETRY_H

#include "runtime/module.h"

ambi_status geometry_check(const ambi_kernel *kernel, const ambi_geometry *asked,
                           launch_shape *shape);

#endif
