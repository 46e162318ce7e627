/* Where the headers and the runtime library of programs are, and a CUDA toolkit if there is one. */
#ifndef CC_PLACES_H
#define CC_PLACES_H

#include <ambi/status.h>

#include <limits.h>

typedef struct places {
    char library[PATH_MAX];   /* libambi itself */
    char libraries[PATH_MAX]; /* its folder */
    char headers[PATH_MAX];
    char toolkit[PATH_MAX]; /* or empty */
} places;

ambi_status places_find(places *found);

#endif
