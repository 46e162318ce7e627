/* The relative residual against the iteration, on a logarithmic scale. */
#include "charts.h"
#include "svg.h"

#include <inttypes.h>
#include <math.h>

enum { LEFT = 90, RIGHT = SVG_WIDTH - 40, TOP = SVG_HEADING, BOTTOM = 380 };
enum { LEGEND = BOTTOM + 62, LINE = 20, MOST_TICKS = 8, MOST_POINTS = 2 * (RIGHT - LEFT) };

typedef struct axes {
    const double *history;
    int64_t count;
    int64_t iterations; /* at the right */
    int low;            /* powers of ten, at the bottom and the top */
    int high;
} axes;

static axes axes_of(const ambi_solver *solver)
{
    axes self = {.low = -1};
    self.history = ambi_solver_history(solver, &self.count);
    self.iterations = self.count > 1 ? self.count - 1 : 1;
    for (int64_t i = 0; i < self.count; i++) {
        double power = log10(self.history[i]);
        if (isfinite(power)) {
            self.low = (int)fmin(self.low, floor(power));
            self.high = (int)fmax(self.high, ceil(power));
        }
    }
    return self;
}

static double x_of(const axes *self, int64_t iteration)
{
    return LEFT + (RIGHT - LEFT) * (double)iteration / (double)self->iterations;
}

/* A residual of 0 lies on the bottom, and an Inf or a NaN on the top. */
static double y_of(const axes *self, double power)
{
    double inside = fmax(self->low, fmin(self->high, power));
    return TOP + (BOTTOM - TOP) * (self->high - inside) / (self->high - self->low);
}

/* 1, 2 or 5 times a power of ten. */
static int64_t tick_step(int64_t span)
{
    int64_t step = 1;
    for (int i = 0; span / step > MOST_TICKS; i++)
        step = i % 3 == 1 ? step / 2 * 5 : 2 * step;
    return step;
}

static void draw_axes(FILE *out, const axes *self)
{
    int step = (int)tick_step(self->high - self->low);
    for (int power = self->high / step * step; power >= self->low; power -= step) {
        svg_line(out, LEFT, y_of(self, power), RIGHT, y_of(self, power), SVG_FAINT);
        svg_text(out, LEFT - 8, y_of(self, power), "end", power == 0 ? "1" : "1e%d", power);
    }
    for (int64_t i = 0; i <= self->iterations; i += tick_step(self->iterations)) {
        svg_line(out, x_of(self, i), BOTTOM, x_of(self, i), BOTTOM + 5, SVG_INK);
        svg_text(out, x_of(self, i), BOTTOM + 16, "middle", "%" PRId64, i);
    }
    svg_line(out, LEFT, BOTTOM, RIGHT, BOTTOM, SVG_INK);
    svg_text(out, (LEFT + RIGHT) / 2.0, BOTTOM + 36, "middle", "iteration");
    fputs("<g transform='rotate(-90)'>\n", out);
    svg_text(out, -(TOP + BOTTOM) / 2.0, 26, "middle", "relative residual");
    fputs("</g>\n", out);
}

static void draw_point(FILE *out, const axes *self, int64_t i)
{
    fprintf(out, " %.1f,%.1f", x_of(self, i), y_of(self, log10(self->history[i])));
}

/* A long history is thinned to the extremes of each stretch, so that its spikes stay. */
static void draw_curve(FILE *out, const axes *self, int64_t first, int64_t last, const char *colour)
{
    int64_t stretch = 1 + self->count / MOST_POINTS;
    fprintf(out,
            "<polyline fill='none' stroke='%s' stroke-width='2' stroke-linejoin='round' points='",
            colour);
    for (int64_t start = first; start < last; start += stretch) {
        int64_t least = start;
        int64_t most = start;
        for (int64_t i = start; i < start + stretch && i < last; i++) {
            least = self->history[i] < self->history[least] ? i : least;
            most = self->history[i] > self->history[most] ? i : most;
        }
        draw_point(out, self, least < most ? least : most);
        if (least != most)
            draw_point(out, self, least < most ? most : least);
    }
    draw_point(out, self, last);
    fprintf(out, "'/>\n<circle cx='%.1f' cy='%.1f' r='3.5' fill='%s'/>\n", x_of(self, last),
            y_of(self, log10(self->history[last])), colour);
}

bool chart_convergence(FILE *out, const void *subject)
{
    const ambi_solver *solver = ((const problem *)subject)->solver;
    int tries = 0;
    while (ambi_solver_try(solver, tries) != NULL)
        tries++;
    axes scale = axes_of(solver);
    svg_begin(out, LEGEND + LINE * tries, subject);
    draw_axes(out, &scale);
    int64_t done = 0;
    for (int i = 0; i < tries; i++) {
        const ambi_try *tried = ambi_solver_try(solver, i);
        /* A later try starts from the best x so far, and not where the last curve ends. */
        int64_t first = done + (done > 0);
        done += tried->iterations;
        if (tried->iterations > 0 && done < scale.count)
            draw_curve(out, &scale, first, done, svg_colour(i));
        svg_box(out, LEFT, LEGEND + LINE * i - 2, 20, 4, svg_colour(i));
        svg_text(out, LEFT + 28, LEGEND + LINE * i, "start", "%s with %s: %s after %" PRId64,
                 tried->method, tried->precond, ambi_reason_name(tried->reason), tried->iterations);
    }
    svg_end(out);
    return true;
}
