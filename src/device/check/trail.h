/* From return addresses to the user's files and lines. */
#ifndef DEVICE_CHECK_TRAIL_H
#define DEVICE_CHECK_TRAIL_H

#include "base/buffer.h"

enum { TRAIL_LENGTH = 12 };

/* The innermost comes first. */
typedef struct trail {
    int length;
    void *of[TRAIL_LENGTH];
} trail;

/* Where the host is. */
trail trail_here(void);

/* Adds up to `most` places as "file:line", inlined calls too, leaving out ambi's own code and the
 * system's. It starts addr2line, and takes some milliseconds for each. */
void trail_spell(const trail *self, int most, strings *places);

#endif
