/* The few shapes that charts are made of. Lengths are pixels from the top left. */
#ifndef CLI_SVG_H
#define CLI_SVG_H

#include "problem.h"

enum { SVG_WIDTH = 720, SVG_HEADING = 64 };

#define SVG_INK "#222"
#define SVG_FAINT "#ddd"

/* Opens a picture, with a heading that describes the problem. */
void svg_begin(FILE *out, double height, const problem *subject);
void svg_end(FILE *out);

/* `anchor` is "start", "middle" or "end". Whatever the text holds stays text. */
void svg_text(FILE *out, double x, double y, const char *anchor, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

void svg_line(FILE *out, double x1, double y1, double x2, double y2, const char *colour);
void svg_box(FILE *out, double x, double y, double width, double height, const char *colour);

/* Colours that can be told apart with any colour vision (Okabe and Ito's). They repeat. */
const char *svg_colour(int index);

#endif
