/* Every header of Thrust begins with this one, which chooses its back end for the CPU. */
#ifndef AMBI_THRUST_CONFIG_H
#define AMBI_THRUST_CONFIG_H

#undef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP

#define AMBI_NEXT_HEADER <thrust/detail/config.h>
#include <ambi_plain_cxx.hpp>

typedef void ambi_uses_thrust; /* for the translator to find */

#endif
