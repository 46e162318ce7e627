/* Fibers: flows of control that share a thread, and hand it to each other. */
#ifndef DEVICE_LANGUAGE_FIBER_HPP
#define DEVICE_LANGUAGE_FIBER_HPP

#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) && !defined(AMBI_PORTABLE_FIBERS)

namespace ambi_engine
{

struct fiber {
    void *stack_pointer;
    void *frame_pointer;
    void (*resume)();
};

/* Makes `self` call `function` when it is first switched to. That call must not return. */
inline void fiber_prepare(fiber *self, char *stack, size_t bytes, void (*function)())
{
    *self = {stack + bytes - sizeof(void *), nullptr, function}; /* as a call leaves the stack */
}

#ifdef __AVX512F__
#define AMBI_AVX512_REGISTERS                                                                      \
    , "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",    \
        "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",  \
        "k6", "k7"
#else
#define AMBI_AVX512_REGISTERS
#endif

/* It is inlined and clobbers every register, so the compiler saves only those in use. */
__attribute__((always_inline)) inline void fiber_switch(fiber *from, fiber *to)
{
    __asm__ volatile("lea 1f(%%rip), %%rax\n"
                     "mov %%rsp, (%0)\n"
                     "mov %%rbp, 8(%0)\n"
                     "mov %%rax, 16(%0)\n"
                     "mov (%1), %%rsp\n"
                     "mov 8(%1), %%rbp\n"
                     "jmp *16(%1)\n"
                     "1:"
                     : "+D"(from), "+S"(to)
                     :
                     : "memory", "cc", "rax", "rbx", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12",
                       "r13", "r14", "r15", "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6",
                       "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14",
                       "xmm15" AMBI_AVX512_REGISTERS);
}

} // namespace ambi_engine

#else

#include <ucontext.h>

namespace ambi_engine
{

/* Each switch makes a system call, and takes a few hundred times as long. */
using fiber = ucontext_t;

inline void fiber_prepare(fiber *self, char *stack, size_t bytes, void (*function)())
{
    getcontext(self);
    self->uc_stack.ss_sp = stack;
    self->uc_stack.ss_size = bytes;
    self->uc_link = nullptr;
    makecontext(self, function, 0);
}

inline void fiber_switch(fiber *from, fiber *to)
{
    if (from != to)
        swapcontext(from, to);
}

} // namespace ambi_engine

#endif

#endif
