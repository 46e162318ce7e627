#include "base/text.h"
#include "io/real.h"

#include <stdlib.h>

const char *real_scan(const char *first, const char *last, double *value)
{
    (void)last;
    char *end = NULL;
    *value = strtod_l(first, &end, text_locale());
    return *first > ' ' && end > first ? end : NULL;
}
