/* Finding the files that a source uses, without running its compiler: a cached module must load in
 * a few milliseconds. A name too many does no harm, so comments are not told from code. */
#ifndef RUNTIME_COMPILE_FRONT_SOURCES_H
#define RUNTIME_COMPILE_FRONT_SOURCES_H

#include "runtime/compile/front/front.h"

typedef struct sources {
    const front_end *front;
    const source *root;
    headers *found; /* each file after those that it uses, but for cycles */
    strings seen;
} sources;

/* Adds the file of this name from the first of the source's folders that has one, with all that it
 * uses in turn. Returns whether there was one. */
bool sources_add(sources *self, const char *name);

/* The end of the next `keyword` in `text`, as a whole word in either case; or NULL. */
const char *sources_after(const char *text, const char *keyword);

/* The start of the next name before `end`, or NULL. A name may have dots. */
const char *sources_next_name(const char *at, const char *end, int *length);

#endif
