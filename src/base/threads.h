/* How many threads a loop gets. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include <stdint.h>

/* All of them or one, never a number between: GCC's OpenMP ends the threads that a smaller team
 * leaves idle, and creates them again for the next large one. It also keeps each thread on the same
 * part of a vector from loop to loop. */
static inline int threads_for(int64_t elements, int threads)
{
    enum { LEAST_ELEMENTS = 16384, LEAST_A_THREAD = 512 }; /* what pays for waking the team */
    return elements >= LEAST_ELEMENTS && elements / threads >= LEAST_A_THREAD ? threads : 1;
}

/* For loops on the host that belong to no device: OpenMP's threads, but no more than the process's
 * share of the cores, once a launcher's processes have worked that out. */
int threads_of_process(void);
void threads_set_cores(int cores);

#endif
