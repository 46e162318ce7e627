/* A switch takes about 5 ns in assembly. The portable one makes a system call, and takes 600. */
#include "device/engine/fiber.h"

#include <stdint.h>

#ifdef FIBER_IN_ASSEMBLY

/* What fiber_switch leaves on a suspended stack: the System V callee-saved registers. */
typedef struct saved_frame {
    void *r15;
    void *r14;
    void (*r13)(void *);
    void *r12;
    void *rbx;
    void *rbp;
    void (*resume)(void);
} saved_frame;

/* Calls r13(r12), as the outermost frame. */
void fiber_enter(void);

__asm__(".pushsection .text\n"
        ".globl fiber_switch, fiber_enter\n"
        ".hidden fiber_switch, fiber_enter\n"
        ".type fiber_switch, @function\n"
        ".p2align 4\n"
        "fiber_switch:\n"
        "    push %rbp\n"
        "    push %rbx\n"
        "    push %r12\n"
        "    push %r13\n"
        "    push %r14\n"
        "    push %r15\n"
        "    mov %rsp, (%rdi)\n"
        "    mov (%rsi), %rsp\n"
        "    pop %r15\n"
        "    pop %r14\n"
        "    pop %r13\n"
        "    pop %r12\n"
        "    pop %rbx\n"
        "    pop %rbp\n"
        "    ret\n"
        ".size fiber_switch, . - fiber_switch\n"
        ".type fiber_enter, @function\n"
        "fiber_enter:\n"
        "    .cfi_startproc\n"
        "    .cfi_undefined rip\n"
        "    mov %r12, %rdi\n"
        "    call *%r13\n"
        "    ud2\n"
        "    .cfi_endproc\n"
        ".size fiber_enter, . - fiber_enter\n"
        ".popsection\n");

void fiber_prepare(fiber *self, char *stack, size_t bytes, void (*function)(void *), void *argument)
{
    enum { STACK_ALIGNMENT = 16 };
    char *top = stack + bytes;
    top -= (uintptr_t)top % STACK_ALIGNMENT;
    saved_frame *frame = (saved_frame *)top - 1;
    *frame = (saved_frame){.r13 = function, .r12 = argument, .resume = fiber_enter};
    self->stack_pointer = frame;
}

#else

static _Thread_local fiber *resumed; /* makecontext passes only ints */

static void fiber_enter(void)
{
    resumed->function(resumed->argument);
}

void fiber_prepare(fiber *self, char *stack, size_t bytes, void (*function)(void *), void *argument)
{
    self->function = function;
    self->argument = argument;
    getcontext(&self->context);
    self->context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = bytes};
    self->context.uc_link = NULL;
    makecontext(&self->context, fiber_enter, 0);
}

void fiber_switch(fiber *from, fiber *to)
{
    resumed = to;
    swapcontext(&from->context, &to->context);
}

#endif
