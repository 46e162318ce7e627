/* Kernels report bad input by its place, such as a position. The least one is kept, so that the
 * message does not depend on the order of threads. */
#ifndef SPARSE_GIVEN_VERDICT_H
#define SPARSE_GIVEN_VERDICT_H

#include "sparse/kernel/arguments.h"

enum { NO_FAULT = -1 };

typedef struct verdict {
    int64_t first_fault;
    int64_t total; /* whatever else the host needs from the same wait */
} verdict;

/* The arguments of a kernel for inspection_run begin with this. */
typedef struct inspection {
    struct control control;
    struct verdict *verdict;
} inspection;

/* Places are compared as unsigned, which makes NO_FAULT the greatest. */
#ifdef __cplusplus

SHARED_FUNCTION void verdict_note(verdict *self, int64_t place)
{
    atomicMin(reinterpret_cast<unsigned long long *>(&self->first_fault),
              static_cast<unsigned long long>(place));
}

/* For what many threads find at once, and whose place does not matter. A first look keeps most
 * from the atomic. It races, harmlessly, so the checker is spared it. */
SHARED_FUNCTION void verdict_note_any(verdict *self)
{
#ifndef AMBI_CHECKED
    if (__ldcg(reinterpret_cast<const long long *>(&self->first_fault)) != NO_FAULT)
        return;
#endif
    verdict_note(self, 0);
}

#else

static inline void verdict_note(verdict *self, int64_t place)
{
    int64_t seen = __atomic_load_n(&self->first_fault, __ATOMIC_RELAXED);
    while ((uint64_t)place < (uint64_t)seen &&
           !__atomic_compare_exchange_n(&self->first_fault, &seen, place, 1, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED))
        continue;
}

#endif

#endif
