#include "base/threads.h"

#include <omp.h>
#include <stdatomic.h>

static atomic_int own_cores; /* 0 until they are known */

void threads_set_cores(int cores)
{
    atomic_store(&own_cores, cores);
}

int threads_of_process(void)
{
    int cores = atomic_load(&own_cores);
    return cores > 0 && cores < omp_get_max_threads() ? cores : omp_get_max_threads();
}
