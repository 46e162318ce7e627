/* Pictures in SVG. Each is a picture_function. */
#ifndef CLI_CHARTS_H
#define CLI_CHARTS_H

#include <stdbool.h>
#include <stdio.h>

/* Of a `problem` that was solved with history=1: a curve for each try. */
bool chart_convergence(FILE *out, const void *subject);

/* Of a `comparison`: a bar for each format's time. */
bool chart_times(FILE *out, const void *subject);

#endif
