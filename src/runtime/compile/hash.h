/* xxHash, compiled in, so that the library does not depend on it at run time. */
#ifndef RUNTIME_COMPILE_HASH_H
#define RUNTIME_COMPILE_HASH_H

#define XXH_INLINE_ALL
#include <xxhash.h>

#endif
