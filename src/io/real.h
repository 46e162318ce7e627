/* Reals in text, quickly: by fast_float where the build has it. */
#ifndef IO_REAL_H
#define IO_REAL_H

#include <ambi/linkage.h>

AMBI_BEGIN_DECLARATIONS

/* The nearest double to the decimal number at `first`. Returns its end, or NULL if there is none.
 * The text ends in a line's end, before `last`. */
const char *real_scan(const char *first, const char *last, double *value);

AMBI_END_DECLARATIONS

#endif
