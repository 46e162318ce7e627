/* How calls fail. The library never aborts, exits or prints unasked, and a failed call leaks
 * nothing. (The OpenMP runtime does end a process whose threads it cannot create.) */
#ifndef AMBI_STATUS_H
#define AMBI_STATUS_H

#include <ambi/linkage.h>

AMBI_BEGIN_DECLARATIONS

typedef enum ambi_status {
    AMBI_OK = 0,
    AMBI_NOT_CONVERGED = 1,  /* a solve stopped short of its tolerance; its report says why */
    AMBI_ERROR_ARGUMENT = 2, /* a bad argument or option */
    AMBI_ERROR_FILE = 3,     /* a file is missing, forbidden or malformed */
    AMBI_ERROR_LIMIT = 4,    /* the request is past a documented limit */
    AMBI_ERROR_LENT = 5,     /* an array is lent in a way that conflicts with the call */
    AMBI_ERROR_MEMORY = 6,   /* the host or the device is out of memory */
    AMBI_ERROR_DEVICE = 7,   /* the device is absent or has failed */
    AMBI_ERROR_SYSTEM = 8,   /* the operating system failed, as with a full disk or no compiler */
    AMBI_ERROR_COMPILE = 9,  /* a kernel's source is wrong; the message has its file and line */
    AMBI_ERROR_CHECK = 10    /* a kernel failed a check of its language; the context stays usable */
} ambi_status;

/* This thread's latest failure: what failed, on which value, and what to do. Never NULL. */
const char *ambi_last_error(void);

/* The enumerator's spelling, such as "AMBI_ERROR_FILE". */
const char *ambi_status_name(ambi_status status);

AMBI_END_DECLARATIONS

#endif
