/* kernels.cl on PoCL: with and without -cl-mad-enable, and with ambi's block as its work-group or,
 * where the kernel allows, with one of its own choice. */
#include "kernels/kernels.h"
#include "kernels/opencl.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { A, B, OUT, BUFFERS };

typedef struct pocl {
    const kernel_case *asked;
    bool chooses_group;
    cl_context context;
    cl_command_queue queue;
    cl_kernel kernel;
    cl_mem buffers[BUFFERS];
    ambi_array *out;
} pocl;

static void run(void *state)
{
    pocl *self = state;
    size_t items[] = {(size_t)self->asked->n, (size_t)self->asked->n};
    size_t group[] = {(size_t)self->asked->block, (size_t)self->asked->block};
    OPENCL(clEnqueueNDRangeKernel(self->queue, self->kernel, (cl_uint)self->asked->rank, NULL,
                                  items, self->chooses_group ? NULL : group, 0, NULL, NULL));
    OPENCL(clFinish(self->queue));
}

static void fetch(void *state, void *host)
{
    pocl *self = state;
    size_t bytes = (size_t)self->asked->out_length * sizeof(float);
    OPENCL(clEnqueueReadBuffer(self->queue, self->buffers[OUT], CL_TRUE, 0, bytes, host, 0, NULL,
                               NULL));
}

static void destroy(void *state)
{
    pocl *self = state;
    OPENCL(clReleaseKernel(self->kernel));
    for (int i = 0; i < BUFFERS; i++)
        OPENCL(clReleaseMemObject(self->buffers[i]));
    OPENCL(clReleaseCommandQueue(self->queue));
    OPENCL(clReleaseContext(self->context));
    ambi_array_destroy(self->out);
    free(self);
}

static void open_queue(pocl *self, cl_device_id device)
{
    cl_int status = CL_SUCCESS;
    self->context = opencl.clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    opencl_check(status, "clCreateContext");
    self->queue = opencl.clCreateCommandQueue(self->context, device, 0, &status);
    opencl_check(status, "clCreateCommandQueue");
}

static void build_kernel(pocl *self, const char *folder, const char *flags)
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

static void pass_array(pocl *self, int which, const float *values, int64_t length)
{
    cl_mem_flags access = which == OUT ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY;
    cl_int status = CL_SUCCESS;
    self->buffers[which] =
        opencl.clCreateBuffer(self->context, access | CL_MEM_USE_HOST_PTR,
                              (size_t)length * sizeof *values, (void *)values, &status);
    opencl_check(status, "clCreateBuffer");
    OPENCL(clSetKernelArg(self->kernel, 1 + (cl_uint)which, sizeof(cl_mem), &self->buffers[which]));
}

static void add_setting(contest *match, const workload *given, cl_device_id device,
                        bool chooses_group, bool mad)
{
    const kernel_case *asked = given->kernel;
    pocl *self = allocate(1, sizeof *self);
    *self = (pocl){.asked = asked, .chooses_group = chooses_group};
    open_queue(self, device);
    build_kernel(self, match->folder, mad ? "-cl-mad-enable" : "");
    OPENCL(clSetKernelArg(self->kernel, 0, sizeof asked->n, &asked->n));
    pass_array(self, A, given->a, asked->a_length);
    pass_array(self, B, given->b, asked->b_length);
    pass_array(self, OUT, workload_output(given, match->context, &self->out), asked->out_length);
    contender entrant = {"pocl", "", self, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "%s groups%s",
             chooses_group ? "its own" : "the same", mad ? ", mad" : "");
    contest_add(match, entrant);
}

void add_pocl(contest *self, const workload *given)
{
    cl_device_id device = opencl_open_pocl(ambi_context_info(self->context)->multiprocessors);
    if (device == NULL)
        return;
    for (int mad = 0; mad <= 1; mad++) {
        add_setting(self, given, device, false, mad);
        if (!given->kernel->has_barrier)
            add_setting(self, given, device, true, mad);
    }
}
