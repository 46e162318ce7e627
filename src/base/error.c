#include "base/error.h"

#include "base/common.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static _Thread_local char message[ERROR_MESSAGE_BYTES];

void error_set(const char *format, ...)
{
    char text[ERROR_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    memcpy(message, text, strlen(text) + 1);
}

const char *ambi_last_error(void)
{
    return message;
}

const char *ambi_status_name(ambi_status status)
{
    static const char *const names[] = {
        [AMBI_OK] = "AMBI_OK",
        [AMBI_NOT_CONVERGED] = "AMBI_NOT_CONVERGED",
        [AMBI_ERROR_ARGUMENT] = "AMBI_ERROR_ARGUMENT",
        [AMBI_ERROR_FILE] = "AMBI_ERROR_FILE",
        [AMBI_ERROR_LIMIT] = "AMBI_ERROR_LIMIT",
        [AMBI_ERROR_LENT] = "AMBI_ERROR_LENT",
        [AMBI_ERROR_MEMORY] = "AMBI_ERROR_MEMORY",
        [AMBI_ERROR_DEVICE] = "AMBI_ERROR_DEVICE",
        [AMBI_ERROR_SYSTEM] = "AMBI_ERROR_SYSTEM",
        [AMBI_ERROR_COMPILE] = "AMBI_ERROR_COMPILE",
        [AMBI_ERROR_CHECK] = "AMBI_ERROR_CHECK",
    };
    return (unsigned)status < COUNT_OF(names) ? names[status] : "invalid";
}
