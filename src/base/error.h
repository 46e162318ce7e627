/* Failing with a message, and passing a failure up. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <ambi/status.h>

#include <stddef.h>

enum { ERROR_MESSAGE_BYTES = 4096 }; /* room for a few of a compiler's errors */

/* Replaces this thread's message. The arguments may include ambi_last_error(), to add context. */
void error_set(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Sets the message and yields `status`; a macro, so that analysers see which status it is. */
#define FAIL(status, ...) (error_set(__VA_ARGS__), (status))

/* Yields `status`. If that is a failure, its message gets "NAME: " in front. */
static inline ambi_status error_naming(const char *name, ambi_status status)
{
    return status == AMBI_OK ? AMBI_OK : FAIL(status, "%s: %s", name, ambi_last_error());
}

/* Returns a failure to the caller. A function that uses it holds nothing that needs releasing:
 * one that acquires leaves the fallible steps to a second function, and has a single exit. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        ambi_status tried = (call);                                                                \
        if (tried != AMBI_OK)                                                                      \
            return tried;                                                                          \
    } while (0)

/* Refuses a null argument of a public function. */
#define REQUIRE(pointer)                                                                           \
    do {                                                                                           \
        if ((pointer) == NULL)                                                                     \
            return FAIL(AMBI_ERROR_ARGUMENT, "%s: '%s' is NULL", __func__, #pointer);              \
    } while (0)

#endif
