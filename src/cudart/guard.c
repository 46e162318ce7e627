#include "cudart/guard.h"

#include "base/common.h"

#include <signal.h>

typedef struct running_part {
    ambi_worker *worker;
    void (*fail)(ambi_worker *self, const char *what); /* the worker's own */
    uint64_t number;
} running_part;

/* A handler reads it, so its first use on a thread must not allocate. */
static _Thread_local running_part own __attribute__((tls_model("initial-exec")));

static struct sigaction earlier[NSIG];

static void leave_and_fail(ambi_worker *worker, const char *what)
{
    running_part left = own;
    own = (running_part){0};
    left.fail(worker, what);
}

static void run_guarded(ambi_worker *worker, unsigned long long first, unsigned long long count)
{
    const guarded_launch *launch = worker->arguments;
    own = (running_part){worker, worker->fail, launch->number};
    worker->arguments = launch->arguments;
    worker->fail = leave_and_fail;
    launch->run(worker, first, count);
    own = (running_part){0};
}

const device_kernel *guard_kernel(bool is_checked)
{
    static const ambi_symbol symbol = {.name = "guard", .run = run_guarded};
    static const device_kernel kernels[] = {{.symbol = &symbol},
                                            {.symbol = &symbol, .is_checked = true}};
    return &kernels[is_checked];
}

uint64_t guard_next_number(void)
{
    static uint64_t count;
    return ++count;
}

bool guard_is_in_kernel(void)
{
    return own.worker != NULL;
}

uint64_t guard_launch_number(void)
{
    return own.number;
}

static const char *spell_signal(int number)
{
    switch (number) {
    case SIGFPE:
        return "divided an integer by zero";
    case SIGILL:
        return "ran an illegal instruction";
    default:
        return "used an illegal address; `ambi run --check` tells where";
    }
}

/* With no handler to call, the signal has to come again: a fault does so by itself. */
static void pass_on(int number, siginfo_t *about, void *context)
{
    const struct sigaction *next = &earlier[number];
    if (next->sa_handler == SIG_DFL || next->sa_handler == SIG_IGN) {
        sigaction(number, next, NULL);
        if (about->si_code <= 0)
            raise(number);
    } else if ((next->sa_flags & SA_SIGINFO) != 0) {
        next->sa_sigaction(number, about, context);
    } else {
        next->sa_handler(number);
    }
}

static void on_signal(int number, siginfo_t *about, void *context)
{
    if (guard_is_in_kernel() && about->si_code > 0)
        leave_and_fail(own.worker, spell_signal(number));
    else
        pass_on(number, about, context);
}

/* A kernel is left by a jump, which would keep a deferred signal blocked. */
void guard_catch_signals(void)
{
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaction(numbers[i], &action, &earlier[numbers[i]]);
}
