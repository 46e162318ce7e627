/* kernels.cl on PoCL and on Oclgrind: with ambi's block as the work-group and, where the kernel
 * allows, with one of their own choice. */
#include "kernels/kernels.h"
#include "kernels/opencl.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { A, B, OUT, BUFFERS };

typedef struct implementation {
    const char *name;
    cl_device_id device;
} implementation;

typedef struct peer {
    const kernel_case *asked;
    bool chooses_group;
    cl_context context;
    cl_command_queue queue;
    cl_kernel kernel;
    cl_mem buffers[BUFFERS];
    ambi_array *out;
} peer;

static void run(void *state)
{
    peer *self = state;
    size_t items[] = {(size_t)self->asked->n, (size_t)self->asked->n};
    size_t group[] = {(size_t)self->asked->block, (size_t)self->asked->block};
    OPENCL(clEnqueueNDRangeKernel(self->queue, self->kernel, (cl_uint)self->asked->rank, NULL,
                                  items, self->chooses_group ? NULL : group, 0, NULL, NULL));
    OPENCL(clFinish(self->queue));
}

static void fetch(void *state, void *host)
{
    peer *self = state;
    size_t bytes = (size_t)self->asked->out_length * sizeof(float);
    OPENCL(clEnqueueReadBuffer(self->queue, self->buffers[OUT], CL_TRUE, 0, bytes, host, 0, NULL,
                               NULL));
}

static void destroy(void *state)
{
    peer *self = state;
    OPENCL(clReleaseKernel(self->kernel));
    for (int i = 0; i < BUFFERS; i++)
        OPENCL(clReleaseMemObject(self->buffers[i]));
    OPENCL(clReleaseCommandQueue(self->queue));
    OPENCL(clReleaseContext(self->context));
    ambi_array_destroy(self->out);
    free(self);
}

static void open_queue(peer *self, cl_device_id device)
{
    cl_int status = CL_SUCCESS;
    self->context = opencl.clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    opencl_check(status, "clCreateContext");
    self->queue = opencl.clCreateCommandQueue(self->context, device, 0, &status);
    opencl_check(status, "clCreateCommandQueue");
}

static void build_kernel(peer *self, const char *folder, const char *flags)
{
    char text[PATH_MAX];
    snprintf(text, sizeof text, "#include \"%s/kernels/kernels.cl\"\n", folder);
    const char *source = text;
    cl_int status = CL_SUCCESS;
    cl_program program = opencl.clCreateProgramWithSource(self->context, 1, &source, NULL, &status);
    opencl_check(status, "clCreateProgramWithSource");
    OPENCL(clBuildProgram(program, 0, NULL, flags, NULL, NULL));
    self->kernel = opencl.clCreateKernel(program, self->asked->function, &status);
    opencl_check(status, "clCreateKernel");
    OPENCL(clReleaseProgram(program));
}

static void pass_array(peer *self, int which, const float *values, int64_t length)
{
    cl_mem_flags access = which == OUT ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY;
    cl_int status = CL_SUCCESS;
    self->buffers[which] =
        opencl.clCreateBuffer(self->context, access | CL_MEM_USE_HOST_PTR,
                              (size_t)length * sizeof *values, (void *)values, &status);
    opencl_check(status, "clCreateBuffer");
    OPENCL(clSetKernelArg(self->kernel, 1 + (cl_uint)which, sizeof(cl_mem), &self->buffers[which]));
}

static void add_setting(contest *match, const workload *given, implementation on, const char *flags,
                        bool chooses_group)
{
    const kernel_case *asked = given->kernel;
    peer *self = allocate(1, sizeof *self);
    *self = (peer){.asked = asked, .chooses_group = chooses_group};
    open_queue(self, on.device);
    build_kernel(self, match->folder, flags);
    OPENCL(clSetKernelArg(self->kernel, 0, sizeof asked->n, &asked->n));
    pass_array(self, A, given->a, asked->a_length);
    pass_array(self, B, given->b, asked->b_length);
    pass_array(self, OUT, workload_output(given, match->context, &self->out), asked->out_length);
    contender entrant = {on.name, "", self, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "%s groups%s%s",
             chooses_group ? "its own" : "the same", flags[0] != '\0' ? ", " : "", flags);
    contest_add(match, entrant);
}

static void add_settings(contest *match, const workload *given, implementation on,
                         const char *flags)
{
    add_setting(match, given, on, flags, false);
    if (!given->kernel->has_barrier)
        add_setting(match, given, on, flags, true);
}

void add_pocl(contest *self, const workload *given)
{
    int threads = ambi_context_info(self->context)->multiprocessors;
    implementation pocl = {"pocl", opencl_open_pocl(threads)};
    if (pocl.device == NULL)
        return;
    add_settings(self, given, pocl, "");
    add_settings(self, given, pocl, "-cl-mad-enable");
}

/* Milder flags were measured to be no faster. */
void add_oclgrind(contest *self, const workload *given)
{
    implementation oclgrind = {"oclgrind", opencl_open_oclgrind()};
    add_settings(self, given, oclgrind, "-O3 -cl-fast-relaxed-math");
}
