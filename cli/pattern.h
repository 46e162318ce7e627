/* Where a matrix's entries lie. A cell is a square of rows and columns: blank if it has no entry,
 * and darker the more it has. Both fail only for want of memory. */
#ifndef CLI_PATTERN_H
#define CLI_PATTERN_H

#include "host_matrix.h"

#include <stdio.h>

bool pattern_print(const host_matrix *a);

/* A picture_function, of a `host_matrix`. */
bool pattern_png(FILE *out, const void *subject);

#endif
