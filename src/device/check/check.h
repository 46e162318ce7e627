/* The checker, which `sim` uses when it is asked to. There is one for the process. It prints its
 * reports on standard error, and a process with a fault exits with status 1. */
#ifndef DEVICE_CHECK_CHECK_H
#define DEVICE_CHECK_CHECK_H

#include "device/check/trail.h"
#include "device/engine.h"

#include <ambi/memory.h>

/* By AMBI_CHECK=1, or by an earlier check_ask. */
bool check_is_asked(void);
void check_ask(void);

/* Sets up the handling of signals and of the exit, once. */
void check_start(void);

/* Memory with margins, whose bytes are followed. The host cannot touch AMBI_MEMORY_DEVICE. What is
 * never released is a leak. */
ambi_status check_allocate(ambi_memory_kind kind, size_t bytes, void **pointer);
void check_release(void *pointer);

/* What reports call the allocation that holds `pointer`, if there is one. */
void check_name(const void *pointer, const char *name);

/* Memory from elsewhere that kernels may use: a variable, or with no name a user's allocation. */
void check_adopt(const volatile void *start, size_t bytes, const char *name);
void check_disown(const volatile void *start);

/* Disowns all variables of the shared object that holds `address`. */
void check_disown_object(const void *address);

/* From now on kernels may use the host's memory, and the host the device's. */
void check_share_memory(void);

/* As engine_run, on an engine with one thread. */
ambi_status check_run(engine *runner, const command *work);

/* Device memory that a C function writes in a kernel's place, and may first read. */
typedef struct touched_range {
    const void *start;
    size_t bytes;
    bool is_read;
} touched_range;

/* Around such a function. Entering opens the ranges to the host, and reports any that overruns its
 * allocation, or is read though unwritten. After leaving they count as written. */
void check_enter(const char *work, const touched_range *ranges, size_t count);
void check_leave(const touched_range *ranges, size_t count);

/* Before a copy to the host is made, and after the work before it has run: reports a source that
 * nothing wrote. */
void check_download(const void *from, size_t bytes);

typedef enum severity { SEVERITY_WARNING, SEVERITY_FAULT } severity;

/* Reports what the host did at the user's line in `where`. The allocation that holds `address`, or
 * that held it, is described; it may be NULL. Repeats of a format at one place are folded. */
void check_report(severity level, const trail *where, const void *address, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Warns that an allocation was never freed by its user. */
void check_leak(const void *pointer);

/* The host calls `function`, which is for the device alone, or `is_inside` it. Reports the call. */
void check_misplaced_call(const char *function, bool is_inside);

#endif
