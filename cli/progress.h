/* One line of progress on standard error, if that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <ambi/ambi.h>

/* An ambi_progress_function. It redraws at most ten times a second. */
void progress_show(const ambi_progress *progress, void *user);

/* Says what is being done, until something replaces it. */
void progress_say(const char *doing);

void progress_erase(void);

/* By a clock that never goes back. */
double seconds_now(void);

#endif
