#include "progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { REDRAW_MILLISECONDS = 100 };

static int drawn_width;

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void progress_say(const char *doing)
{
    if (isatty(STDERR_FILENO))
        drawn_width = fprintf(stderr, "\r%-*s", drawn_width, doing) - 1;
}

void progress_show(const ambi_progress *progress, void *user)
{
    (void)user;
    static int64_t next_redraw;
    if (milliseconds() < next_redraw)
        return;
    next_redraw = milliseconds() + REDRAW_MILLISECONDS;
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
