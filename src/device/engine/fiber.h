/* Fibers: flows of control that share a thread, and hand it to each other. */
#ifndef DEVICE_ENGINE_FIBER_H
#define DEVICE_ENGINE_FIBER_H

#include <stddef.h>

#if defined(__x86_64__) && !defined(AMBI_PORTABLE_FIBERS)
#define FIBER_IN_ASSEMBLY 1
typedef struct fiber {
    void *stack_pointer;
} fiber;
#else
#include <ucontext.h>
typedef struct fiber {
    ucontext_t context;
    void (*function)(void *);
    void *argument;
} fiber;
#endif

/* Makes `self` call function(argument) when it is first switched to. That call must not return. */
void fiber_prepare(fiber *self, char *stack, size_t bytes, void (*function)(void *),
                   void *argument);

/* Suspends the caller in `from`, and resumes `to`. */
void fiber_switch(fiber *from, fiber *to);

#endif
