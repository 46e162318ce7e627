/* A user's launch: check everything, borrow the arrays, and queue the kernel. */
#include "base/error.h"
#include "runtime/argument.h"
#include "runtime/array.h"
#include "runtime/geometry.h"

/* It is large, and only the parts in use are ever touched. */
typedef struct launch {
    const ambi_kernel *kernel;
    const ambi_argument *arguments;
    launch_shape shape;
    int loan_count;
    loan loans[MAX_PARAMETERS];
    _Alignas(AMBI_ARGUMENT_ALIGNMENT) char packed[MAX_ARGUMENT_BYTES];
} launch;

static ambi_status check_count(const ambi_kernel *kernel, int count)
{
    int wanted = kernel->bound->symbol->parameter_count;
    if (count == wanted)
        return AMBI_OK;
    const ambi_parameter *missing = ambi_kernel_parameter(kernel, count);
    if (missing != NULL && missing->name[0] != '\0')
        return FAIL(AMBI_ERROR_ARGUMENT, "it takes %d arguments, not %d; '%s' has none", wanted,
                    count, missing->name);
    return FAIL(AMBI_ERROR_ARGUMENT, "it takes %d arguments, not %d", wanted, count);
}

/* In place, since copying a loan that was just built stalls for a fifth of a launch's own time. */
static void plan_loan(const ambi_kernel *kernel, int index, const ambi_array *array, loan *planned)
{
    bool only_reads = kernel->parameters[index].kind == AMBI_PARAMETER_CONST_POINTER;
    planned->mirror = array->mirror;
    planned->range = array->range;
    planned->side = AMBI_DEVICE;
    planned->access = only_reads ? AMBI_READ : AMBI_READ_WRITE;
    planned->cause = kernel->cause.data;
}

static ambi_status check(launch *self, const ambi_geometry *geometry, int count)
{
    const ambi_kernel *kernel = self->kernel;
    TRY(check_count(kernel, count));
    TRY(geometry_check(kernel, geometry, &self->shape));
    self->loan_count = 0;
    for (int i = 0; i < count; i++) {
        const ambi_argument *given = &self->arguments[i];
        TRY(argument_place(kernel, i, given, self->packed + kernel->bound->offsets[i]));
        if (given->kind == AMBI_ARGUMENT_ARRAY)
            plan_loan(kernel, i, given->value.array, &self->loans[self->loan_count++]);
    }
    return AMBI_OK;
}

static ambi_status naming_kernel(const ambi_kernel *kernel, ambi_status status)
{
    return status == AMBI_OK
               ? AMBI_OK
               : FAIL(status, "kernel '%s': %s", ambi_kernel_name(kernel), ambi_last_error());
}

static ambi_status submit(launch *self)
{
    const device_kernel *bound = self->kernel->bound;
    const loan *next = self->loans;
    for (int i = 0; i < bound->symbol->parameter_count; i++)
        if (self->arguments[i].kind == AMBI_ARGUMENT_ARRAY)
            TRY(naming_kernel(self->kernel,
                              argument_place_pointer(self->kernel, i, next++->pointer,
                                                     self->packed + bound->offsets[i])));
    ambi_module *module = self->kernel->module;
    if (module->context->recording != NULL)
        module_hold(module);
    return context_submit(module->context, &(command){.kind = COMMAND_LAUNCH,
                                                      .from = self->packed,
                                                      .bytes = bound->argument_bytes,
                                                      .name = bound->symbol->name,
                                                      .kernel = bound,
                                                      .is_users = true,
                                                      .shape = self->shape});
}

static ambi_status borrow_and_submit(launch *self)
{
    TRY(naming_kernel(self->kernel, mirror_acquire(self->loans, self->loan_count)));
    return mirror_release(self->loans, self->loan_count, submit(self));
}

ambi_status ambi_launch(ambi_kernel *kernel, ambi_geometry geometry, int count,
                        const ambi_argument *arguments)
{
    REQUIRE(kernel);
    if (count > 0)
        REQUIRE(arguments);
    launch self;
    self.kernel = kernel;
    self.arguments = arguments;
    TRY(naming_kernel(kernel, check(&self, &geometry, count)));
    ambi_context *context = kernel->module->context;
    TRY(naming_kernel(kernel, streams_enter(context, geometry.stream)));
    TRY(streams_leave(context, borrow_and_submit(&self)));
    return context_is_host(context) && context->recording == NULL ? failures_report(context)
                                                                  : AMBI_OK;
}
