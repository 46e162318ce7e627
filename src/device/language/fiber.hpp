/* Fibers: flows of control that share a thread, and hand it to each other. */
#ifndef DEVICE_LANGUAGE_FIBER_HPP
#define DEVICE_LANGUAGE_FIBER_HPP

#include "device/language/state.hpp"

#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) && !defined(AMBI_PORTABLE_FIBERS)

namespace ambi_engine
{

/* The callee-saved registers are kept here and not on the stack. A block's fibers then lie in a few
 * pages, and a loop around a barrier may not touch a stack at all. */
struct fiber {
    void *stack_pointer;
    void (*resume)();
    void *saved[5];
};

/* The fiber that runs, or null. In a shared object each use of a thread-local is a call, so GCC
 * keeps it in a register. Clang cannot. */
#ifdef __clang__
AMBI_STATE fiber *running_fiber;
#define AMBI_RESUMED "+S"(to)
#define AMBI_UNSAVED "r15"
#else
__extension__ register fiber *running_fiber __asm__("r15");
#define AMBI_RESUMED "+r"(running_fiber)
#define AMBI_UNSAVED "rsi"
#endif

/* Makes `self` call `function` when it is first switched to. That call must not return. */
inline void fiber_prepare(fiber *self, char *stack, size_t bytes, void (*function)())
{
    self->stack_pointer = stack + bytes - sizeof(void *); /* as a call leaves it */
    self->resume = function;
}

#ifdef __AVX512F__
#define AMBI_AVX512_REGISTERS                                                                      \
    , "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",    \
        "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",  \
        "k6", "k7"
#else
#define AMBI_AVX512_REGISTERS
#endif

/* Suspends the running fiber, and resumes another. */
__attribute__((always_inline)) inline void fiber_switch(fiber *to)
{
    fiber *from = running_fiber;
    running_fiber = to;
    __asm__ volatile("lea 1f(%%rip), %%rax\n"
                     "mov %%rsp, (%0)\n"
                     "mov %%rax, 8(%0)\n"
                     "mov %%rbx, 16(%0)\n"
                     "mov %%rbp, 24(%0)\n"
                     "mov %%r12, 32(%0)\n"
                     "mov %%r13, 40(%0)\n"
                     "mov %%r14, 48(%0)\n"
                     "mov (%1), %%rsp\n"
                     "mov 16(%1), %%rbx\n"
                     "mov 24(%1), %%rbp\n"
                     "mov 32(%1), %%r12\n"
                     "mov 40(%1), %%r13\n"
                     "mov 48(%1), %%r14\n"
                     "jmp *8(%1)\n"
                     "1:"
                     : "+D"(from), AMBI_RESUMED
                     :
                     : "memory", "cc", "rax", "rcx", "rdx", AMBI_UNSAVED, "r8", "r9", "r10", "r11",
                       "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8",
                       "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14",
                       "xmm15" AMBI_AVX512_REGISTERS);
}

} // namespace ambi_engine

#else

#include <ucontext.h>

namespace ambi_engine
{

/* Each switch makes a system call, and takes a few hundred times as long. */
using fiber = ucontext_t;

AMBI_STATE fiber *running_fiber;

inline void fiber_prepare(fiber *self, char *stack, size_t bytes, void (*function)())
{
    getcontext(self);
    self->uc_stack.ss_sp = stack;
    self->uc_stack.ss_size = bytes;
    self->uc_link = nullptr;
    makecontext(self, function, 0);
}

inline void fiber_switch(fiber *to)
{
    fiber *from = running_fiber;
    running_fiber = to;
    swapcontext(from, to);
}

} // namespace ambi_engine

#endif

#endif
