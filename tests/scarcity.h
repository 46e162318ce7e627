/* Makes one of the library's allocations fail. The linker sends them here. */
#ifndef TESTS_SCARCITY_H
#define TESTS_SCARCITY_H

#include <stdatomic.h>

/* Before the one that fails. It is negative once that has, or if none is to. */
extern atomic_int allocations_left;

#endif
