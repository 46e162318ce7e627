/* All that a program depends on, found without running a compiler. */
#ifndef CC_FACTS_H
#define CC_FACTS_H

#include "cc/job.h"
#include "runtime/compile/cache.h"

/* *is_complete is false if something may have been missed, as behind `#include MACRO`. Fails if the
 * job's compiler is absent. */
ambi_status facts_hash(const job *self, const char *const *words, cache_key *key,
                       bool *is_complete);

#endif
