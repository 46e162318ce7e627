#include "progress.h"

#include "processes.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define REDRAW_SECONDS 0.1

static int drawn_width;

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void progress_say(const char *doing)
{
    if (isatty(STDERR_FILENO) && processes_is_first())
        drawn_width = fprintf(stderr, "\r%-*s", drawn_width, doing) - 1;
}

void progress_show(const ambi_progress *progress, void *user)
{
    (void)user;
    static double next_redraw;
    if (seconds_now() < next_redraw)
        return;
    next_redraw = seconds_now() + REDRAW_SECONDS;
    char line[80];
    if (progress->stage == AMBI_STAGE_READ)
        snprintf(line, sizeof line, "reading: %" PRId64 " of %" PRId64 " entries", progress->done,
                 progress->total);
    else
        snprintf(line, sizeof line, "solving: iteration %" PRId64 ", residual %.1e", progress->done,
                 progress->residual);
    progress_say(line);
}

void progress_erase(void)
{
    if (drawn_width > 0)
        fprintf(stderr, "\r%*s\r", drawn_width, "");
    drawn_width = 0;
}
