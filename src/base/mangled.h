/* Names as the linker has them (the Itanium C++ ABI). */
#ifndef BASE_MANGLED_H
#define BASE_MANGLED_H

#include "base/buffer.h"

/* Adds the qualified name of a function or a variable, such as "physics::step", without unnamed
 * namespaces. A name that is not mangled is itself. False for a template or a local name. */
bool mangled_to_plain(const char *mangled, buffer *plain);

#endif
