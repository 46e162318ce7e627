#include "interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_bool is_pending; /* any thread may get the signal */

static void note(int number)
{
    (void)number;
    static const char message[] = "\nambi: stopping; another Ctrl-C stops at once\n";
    is_pending = true;
    ssize_t ignored = write(STDERR_FILENO, message, sizeof message - 1);
    (void)ignored;
}

/* A job in the background ignores the signal, and goes on doing so. */
void interrupt_defer(void)
{
    struct sigaction now;
    struct sigaction once = {.sa_handler = note, .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    if (!is_pending && sigaction(SIGINT, NULL, &now) == 0 && now.sa_handler == SIG_DFL)
        sigaction(SIGINT, &once, NULL);
}

bool interrupt_is_pending(void)
{
    return is_pending;
}

void interrupt_deliver(void)
{
    if (is_pending)
        raise(SIGINT);
}
