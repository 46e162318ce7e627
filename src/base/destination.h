/* Where written bytes go. A regular file appears whole or not at all: the bytes go to a temporary
 * file in its folder, which then takes its name. A device, a FIFO or an open descriptor cannot be
 * replaced, and is written directly. */
#ifndef BASE_DESTINATION_H
#define BASE_DESTINATION_H

#include <ambi/status.h>

#include <limits.h>

typedef struct destination {
    int descriptor;
    char target[PATH_MAX];    /* the path, once its symbolic links are followed */
    char temporary[PATH_MAX]; /* empty if there is none */
} destination;

/* Call destination_close even after a failure. */
ambi_status destination_open(destination *place, const char *path);

/* Puts the file in place if `status` is AMBI_OK, and discards it otherwise. Returns the first
 * failure. */
ambi_status destination_close(destination *place, ambi_status status);

#endif
