/* The checker's hold on the process: its signals, and its exit. */
#include "base/common.h"
#include "device/check/launch.h"

#include <execinfo.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT};
static struct sigaction earlier[NSIG];
static pid_t owner; /* a child that is forked has nothing to sum up */

static void sum_up(void)
{
    fflush(NULL);
    if (report_summary())
        _exit(1);
}

static _Noreturn void fail_kernel(int number, const trail *where)
{
    const char *what = number == SIGFPE ? "divided an integer by zero" : "used an illegal address";
    report(&(finding){.level = SEVERITY_FAULT, .own = launch_witness(where->of[0])}, "a kernel %s",
           what);
    launch_stop(what);
}

/* Memory that is closed to the host is opened after the report, and the access is made again. */
static bool admit_host(const void *address, const trail *where)
{
    region *touched = region_find(address);
    if (touched == NULL || !touched->is_closed)
        return false;
    finding found = {SEVERITY_FAULT, .host = where, .region = touched, .address = address};
    if (touched->is_freed) {
        report(&found, "use after free, by the host");
    } else {
        found.advice = "copy it to the host first, or make it managed";
        report(&found, "the host uses device memory through a device pointer");
    }
    region_open(touched);
    return true;
}

/* The trail begins with this handler and the kernel's way back from it. Then comes the instruction
 * itself, and not one after a call. */
static void on_signal(int number, siginfo_t *about, void *context)
{
    (void)context;
    enum { HANDLER_FRAMES = 2 };
    void *frames[HANDLER_FRAMES + TRAIL_LENGTH];
    bool in_kernel = launch_is_here() && number != SIGABRT; /* a fiber's stack has no bottom */
    int count = backtrace(frames, HANDLER_FRAMES + (in_kernel ? 1 : TRAIL_LENGTH));
    trail where = {0};
    for (int i = HANDLER_FRAMES; i < count; i++)
        where.of[where.length++] = (char *)frames[i] + (i == HANDLER_FRAMES);
    if (in_kernel)
        fail_kernel(number, &where);
    if (number == SIGSEGV && admit_host(about->si_addr, &where))
        return;
    sum_up();
    sigaction(number, &earlier[number], NULL);
    if (about->si_code <= 0) /* it was sent, and will not come again by itself */
        raise(number);
}

static void start_once(void)
{
    owner = getpid();
    (void)trail_here(); /* the first loads a library, which a handler must not */
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_NODEFER};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &action, &earlier[signals[i]]);
}

void check_start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_once);
}

static void report_if_leaked(region *each, void *state)
{
    (void)state;
    if (each->kind <= REGION_UNIFIED && !each->is_freed)
        check_leak(each->start);
}

/* After the program's own handlers and destructors, which may free memory. */
__attribute__((destructor(101))) static void finish(void)
{
    if (owner != getpid())
        return;
    regions_each(report_if_leaked, NULL);
    sum_up();
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &earlier[signals[i]], NULL);
}
