/* The headers of device/language/, which the library carries, and stand-ins for others. */
#ifndef RUNTIME_COMPILE_PRELUDE_H
#define RUNTIME_COMPILE_PRELUDE_H

#include "base/buffer.h"

/* Adds "host.hpp", "gpu.hpp" or "ptx.hpp", with those of our headers that it includes written out.
 */
void prelude_write(const char *name, buffer *out);

/* Whether one of our headers has a function of this name. */
bool prelude_defines(const char *header, const char *function);

typedef struct stand_in {
    const char *name;
    const char *for_gpu; /* NULL leaves the compiler to find its own */
    const char *for_host;
} stand_in;

/* Headers that sources include by habit, and that a compiler lacks. Ends with no name. */
extern const stand_in prelude_stand_ins[];

/* The one folder that those names have. */
#define STAND_IN_FOLDER "cooperative_groups"

/* Whether it does so for every compiler. */
bool prelude_stands_in_for(const char *name);

#endif
