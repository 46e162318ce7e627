/* The headers of device/language/, which the library carries, and stand-ins for others. */
#ifndef RUNTIME_COMPILE_PRELUDE_H
#define RUNTIME_COMPILE_PRELUDE_H

#include "base/buffer.h"

/* Adds "host.hpp" or "gpu.hpp", with those of our headers that it includes written out. */
void prelude_write(const char *name, buffer *out);

typedef struct stand_in {
    const char *name;
    const char *text;
    bool for_host_too; /* NVRTC needs them all */
} stand_in;

/* Headers that sources include by habit, and whose contents the prelude has. Ends with no name. */
extern const stand_in prelude_stand_ins[];

bool prelude_stands_in_for(const char *name);

#endif
