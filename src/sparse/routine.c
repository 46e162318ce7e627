#include "sparse/routine.h"

#include "base/common.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/threads.h"
#include "runtime/program.h"
#include "runtime/recording.h"

#include <math.h>
#include <string.h>

enum { MAX_SHARES = 1024 };

_Static_assert(sizeof(meeting) <= SCRATCH_DEVICE_BYTES, "blocks meet in the context's scratch");
_Static_assert(sizeof(totals) <= SCRATCH_PINNED_BYTES, "totals come back through it");

static double combine(const routine *self, double a, double b)
{
    if (self->keeps_max)
        return isnan(a) || a > b ? a : b;
    return a + b;
}

typedef struct cpu_call {
    const routine *routine;
    cpu_function *function;
    int shares;
    const control *arguments; /* or NULL, if they follow */
    _Alignas(AMBI_ARGUMENT_ALIGNMENT) char copied[];
} cpu_call;

/* The shares, and so the order of a sum, do not depend on how many threads OpenMP really gives. */
static void run_on_cpu(const void *packed)
{
    const cpu_call *call = packed;
    const routine *self = call->routine;
    const control *arguments =
        call->arguments != NULL ? call->arguments : (const control *)call->copied;
    int shares = call->shares;
    if (arguments->skip != NULL && *arguments->skip != 0)
        return;
    totals parts[MAX_SHARES];
    if (shares == 1) {
        parts[0] = call->function(arguments, (share){0, 1});
    } else {
#pragma omp parallel for schedule(static) num_threads(shares)
        for (int i = 0; i < shares; i++)
            parts[i] = call->function(arguments, (share){i, shares});
    }
    for (int k = 0; arguments->totals != NULL && k < self->totals; k++) {
        double total = arguments->adds ? arguments->totals[k] : 0;
        for (int i = 0; i < shares; i++)
            total = combine(self, total, parts[i].of[k]);
        arguments->totals[k] = total;
    }
}

/* A recorded call needs a copy of its arguments, whose size the kernel's signature gives. */
static ambi_status submit_call(ambi_context *context, ambi_type type, const cpu_call *call)
{
    command work = {.kind = COMMAND_CALL,
                    .from = call,
                    .bytes = sizeof *call,
                    .name = call->routine->name,
                    .function = run_on_cpu};
    if (context->recording == NULL)
        return context_run(context, &work);
    const device_kernel *kernel = NULL;
    TRY(program_own_kernel(context, call->routine->images[type], work.name, &kernel));
    cpu_call *whole = memory_allocate(1, work.bytes += kernel->argument_bytes);
    if (whole == NULL)
        return AMBI_ERROR_MEMORY;
    *whole = *call;
    whole->arguments = NULL;
    memcpy(whole->copied, call->arguments, kernel->argument_bytes);
    work.from = whole;
    ambi_status status = context_submit(context, &work);
    free(whole);
    return status;
}

static ambi_status run_as_grid(ambi_context *context, const routine *self, ambi_type type,
                               workload work, control *arguments)
{
    int64_t pieces = work.pieces;
    int64_t per_block = 1;
    if (arguments->totals != NULL) {
        scratch memory;
        TRY(context_scratch(context, &memory));
        arguments->meeting = memory.device;
        per_block = max64(1, divide_up(pieces, MAX_REDUCING_BLOCKS));
    }
    arguments->pieces = (unsigned)pieces;
    arguments->pieces_per_block = (unsigned)per_block;
    launch_shape shape = {
        .grid = {(unsigned)max64(1, divide_up(pieces, per_block)), 1, 1},
        .block = {self->threads != 0 ? self->threads : BLOCK_THREADS, 1, 1},
        .shared_bytes = work.shared_bytes,
        .starts_early = true,
    };
    const device_kernel *kernel = NULL;
    TRY(program_own_kernel(context, self->images[type], self->name, &kernel));
    if (work.shared_bytes > 0 && context->device->table->kernel_allow_shared != NULL)
        TRY(DEVICE_CALL(context, kernel_allow_shared, kernel,
                        context->device->max_shared_bytes - kernel->static_shared_bytes));
    return context_submit(context, &(command){.kind = COMMAND_LAUNCH,
                                              .from = arguments,
                                              .bytes = kernel->argument_bytes,
                                              .name = self->name,
                                              .kernel = kernel,
                                              .shape = shape});
}

ambi_status routine_run(ambi_context *context, const routine *self, ambi_type type, workload work,
                        control *arguments)
{
    const device *host = context->device;
    cpu_function *function = context_is_host(context) ? self->cpu[host->isa][type] : NULL;
    if (function == NULL && context_is_host(context))
        function = self->cpu_untyped;
    if (function == NULL)
        return run_as_grid(context, self, type, work, arguments);
    int shares = threads_for(work.elements, (int)min64(host->threads, MAX_SHARES));
    return submit_call(context, type, &(cpu_call){self, function, shares, arguments});
}

ambi_status routine_each(ambi_context *context, const routine *self, ambi_type type, int64_t n,
                         control *arguments)
{
    return routine_run(context, self, type, work_of_indices(n), arguments);
}

ambi_status routine_reduce(ambi_context *context, const routine *self, ambi_type type,
                           workload work, control *arguments, totals *results)
{
    *results = (totals){0};
    TRY(recording_forbids(context, "a dot product or a norm"));
    if (context_is_host(context)) {
        arguments->totals = results->of;
        return routine_run(context, self, type, work, arguments);
    }
    scratch memory;
    TRY(context_scratch(context, &memory));
    arguments->totals = ((meeting *)memory.device)->totals;
    TRY(routine_run(context, self, type, work, arguments));
    size_t bytes = (size_t)self->totals * sizeof(double);
    TRY(context_copy_now(context, COPY_DOWNLOAD, memory.pinned, arguments->totals, bytes));
    memcpy(results->of, memory.pinned, bytes);
    return AMBI_OK;
}
