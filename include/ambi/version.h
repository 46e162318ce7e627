/* The version of these headers, and of the library that is loaded. */
#ifndef AMBI_VERSION_H
#define AMBI_VERSION_H

#include <ambi/linkage.h>

AMBI_BEGIN_DECLARATIONS

#define AMBI_VERSION "0.1.0"

const char *ambi_version(void);

AMBI_END_DECLARATIONS

#endif
