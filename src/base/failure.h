/* What an errno means to the caller of a file function. */
#ifndef BASE_FAILURE_H
#define BASE_FAILURE_H

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>

/* Fails with "cannot ACTION: REASON". Another path cures AMBI_ERROR_FILE; the rest are the
 * machine's. */
static inline ambi_status fail_to(const char *action, int error)
{
    error_set("cannot %s: %s", action, strerror_l(error, text_locale()));
    switch (error) {
    case EACCES:
    case EBADF:
    case EISDIR:
    case ELOOP:
    case ENAMETOOLONG:
    case ENOENT:
    case ENOTDIR:
    case ENXIO:
    case EPERM:
    case EROFS:
        return AMBI_ERROR_FILE;
    case ENOMEM:
        return AMBI_ERROR_MEMORY;
    default:
        return AMBI_ERROR_SYSTEM;
    }
}

#endif
