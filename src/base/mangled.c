#include "base/mangled.h"

#include <stdlib.h>
#include <string.h>

static bool is_unnamed(const char *part)
{
    return strncmp(part, "_GLOBAL__N_", 11) == 0 || strncmp(part, "_INTERNAL_", 10) == 0;
}

/* _Z, then a part or N parts E. A part is an optional L, a length, and so many letters. */
bool mangled_to_plain(const char *mangled, buffer *plain)
{
    if (strncmp(mangled, "_Z", 2) != 0) {
        buffer_print(plain, "%s", mangled);
        return true;
    }
    bool nested = mangled[2] == 'N';
    const char *separator = "";
    const char *next = mangled + 2 + nested;
    do {
        next += *next == 'L';
        char *part = NULL;
        size_t length = strtoul(next, &part, 10);
        if (length == 0 || strnlen(part, length) < length)
            return false;
        if (!is_unnamed(part)) {
            buffer_print(plain, "%s%.*s", separator, (int)length, part);
            separator = "::";
        }
        next = part + length;
    } while (nested && *next != 'E');
    return *next != 'I';
}
