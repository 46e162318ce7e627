#include "io/real.h"

#include <fast_float/fast_float.h>

const char *real_scan(const char *first, const char *last, double *value)
{
    fast_float::from_chars_result result = fast_float::from_chars(first, last, *value);
    return result.ec == std::errc() ? result.ptr : nullptr;
}
