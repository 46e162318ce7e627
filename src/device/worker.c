/* The checking version of longjmp would refuse to leave a fiber's stack. */
#undef _FORTIFY_SOURCE

#include "device/worker.h"

#include <stdio.h>
#include <sys/mman.h>

/* Memory checkers have to be told about stacks that they did not see being made. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_UNPOISON_MEMORY_REGION(address, bytes) ((void)0)
#endif
#if __has_include(<valgrind/valgrind.h>)
#include <valgrind/valgrind.h>
#else
#define VALGRIND_STACK_REGISTER(first, last) 0
#define VALGRIND_STACK_DEREGISTER(id) ((void)0)
#endif

static size_t bytes_of(int stacks)
{
    return (size_t)stacks * AMBI_STACK_BYTES;
}

void worker_destroy(worker *self)
{
    for (int i = 0; i < self->stack_count; i++)
        VALGRIND_STACK_DEREGISTER(self->stack_ids[i]);
    if (self->stack_count > 0)
        munmap(self->stacks, bytes_of(self->stack_count));
    self->stack_count = 0;
}

static void fail(ambi_worker *visible, const char *what)
{
    worker *self = (worker *)visible;
    snprintf(self->failure, sizeof self->failure, "%s", what);
    if (visible->on_failure != NULL)
        visible->on_failure();
    _longjmp(self->way_out, 1);
}

/* They are address space alone until they are touched. A guard page for each would exhaust the
 * kernel's memory maps; the compiler refuses a frame that is too large. */
static char *provide_stacks(ambi_worker *visible, int count)
{
    worker *self = (worker *)visible;
    if (count <= self->stack_count)
        return self->stacks;
    worker_destroy(self);
    self->stacks = mmap(NULL, bytes_of(count), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (self->stacks == MAP_FAILED)
        fail(visible, "ran out of address space for its threads' stacks; raise `ulimit -v`");
    madvise(self->stacks, bytes_of(count), MADV_NOHUGEPAGE);
    for (int i = 0; i < count; i++)
        self->stack_ids[i] =
            VALGRIND_STACK_REGISTER(self->stacks + bytes_of(i), self->stacks + bytes_of(i + 1) - 1);
    self->stack_count = count;
    return self->stacks;
}

/* After a way out, AddressSanitizer still guards the frames that never returned: the fibers', and
 * those below the caller's on the thread's own stack. */
static void forget_frames(const worker *self)
{
    ASAN_UNPOISON_MEMORY_REGION(self->stacks, bytes_of(self->stack_count));
    ASAN_UNPOISON_MEMORY_REGION((char *)__builtin_frame_address(0) - bytes_of(2), bytes_of(2));
    (void)self;
}

bool worker_run(worker *self, const command *launch, uint64_t first, uint64_t count)
{
    self->visible = (ambi_worker){launch->shape.grid,
                                  launch->shape.block,
                                  launch->from,
                                  provide_stacks,
                                  fail,
                                  self->visible.checker,
                                  NULL};
    if (_setjmp(self->way_out) != 0) {
        forget_frames(self);
        return false;
    }
    launch->kernel->symbol->run(&self->visible, first, count);
    return true;
}
