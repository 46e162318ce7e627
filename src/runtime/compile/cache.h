/* Compiled modules on disk, in a folder that is private to its user. It needs no locks: an entry is
 * written in a build's own folder and renamed into place, and one that is damaged is a miss.
 * Nothing that goes wrong with the cache fails a load. */
#ifndef RUNTIME_COMPILE_CACHE_H
#define RUNTIME_COMPILE_CACHE_H

#include "device/code.h"

#include <limits.h>
#include <stdint.h>

typedef struct cache_key {
    uint64_t of[2];
} cache_key;

/* Adds what changes with this library, which any entry depends on. */
void cache_identify_library(buffer *facts);

cache_key cache_key_of(const buffer *facts);

typedef struct cache {
    int folder; /* negative if there is no cache */
    char path[PATH_MAX];
    int64_t most_bytes;
} cache;

/* It fails only for a bad AMBI_CACHE_MB. */
ambi_status cache_open(cache *self);
void cache_close(cache *self);

/* `found` starts as {0}, and stays so after a miss. */
bool cache_fetch(const cache *self, cache_key key, const char *target, code *found);

/* Creates a private folder to build in: in the cache if there is one, else a temporary one. */
ambi_status cache_workshop(const cache *self, char folder[PATH_MAX]);

/* Then removes the entries used longest ago, down to the limit, and what killed builds have left.
 */
void cache_store(const cache *self, cache_key key, const code *built, const char *workshop);

#endif
