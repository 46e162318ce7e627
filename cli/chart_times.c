/* A product's time in each format, as bars from zero. */
#include "charts.h"
#include "svg.h"
#include "trial.h"

#include <math.h>
#include <string.h>

enum { LEFT = 90, LONGEST_BAR = 440, ROW = 28, BAR = 18 };

bool chart_times(FILE *out, const void *subject)
{
    const comparison *all = subject;
    double slowest = 0;
    for (int i = 0; i < all->count; i++)
        slowest = fmax(slowest, all->trials[i].seconds);
    double bottom = SVG_HEADING + ROW * all->count;
    svg_begin(out, bottom + 1.5 * ROW, all->subject);
    for (int i = 0; i < all->count; i++) {
        const trial *each = &all->trials[i];
        double y = SVG_HEADING + ROW * (i + 0.5);
        svg_text(out, LEFT - 8, y, "end", "%s", each->format);
        if (each->outcome != OUTCOME_TIMED) {
            svg_text(out, LEFT + 8, y, "start", "%s", outcome_name(each->outcome));
            continue;
        }
        bool is_auto = strcmp(each->format, ambi_matrix_format(all->subject->a)) == 0;
        double length = LONGEST_BAR * each->seconds / slowest;
        svg_box(out, LEFT, y - BAR / 2.0, length, BAR, is_auto ? svg_colour(0) : "#aaa");
        svg_text(out, LEFT + length + 8, y, "start", "%.2f%s", 1e6 * each->seconds,
                 is_auto ? " (auto)" : "");
    }
    svg_line(out, LEFT, SVG_HEADING, LEFT, bottom, SVG_INK);
    svg_text(out, LEFT, bottom + 0.7 * ROW, "start", "microseconds for y = A x; shorter is faster");
    svg_end(out);
    return true;
}
