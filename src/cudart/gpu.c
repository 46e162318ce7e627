#include "cudart/gpu.h"

#include "base/error.h"
#include "cudart/guard.h"
#include "cudart/print.h"
#include "cudart/settings.h"
#include "cudart/stream.h"
#include "device/check/check.h"
#include "runtime/select.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

device *gpu;

static bool was_tried;
static bool is_forked; /* the engine's threads stayed behind, as a GPU's context would */
static cudaError_t fault;
static bool is_fault_seen;
static char fault_message[ERROR_MESSAGE_BYTES];

static ambi_status refuse_cuda(int index, const option_set *options, device **opened)
{
    (void)index;
    (void)options;
    (void)opened;
    return FAIL(AMBI_ERROR_DEVICE, "this program was built for cpu and sim; for a GPU, build it "
                                   "with nvcc or start it with `ambi run`");
}

const device_table cuda_table = {.kind = "cuda", .open = refuse_cuda};

/* Checking needs sim, and keeps the options of an AMBI_DEVICE that names it. */
static const char *name_to_open(void)
{
    const char *named = getenv("AMBI_DEVICE");
    bool is_sim = named != NULL && strncasecmp(named + strspn(named, OPTION_SPACES), "sim", 3) == 0;
    return check_is_asked() && !is_sim ? "sim" : "auto";
}

static void note_fork(void)
{
    is_forked = true;
}

static void open_once(void)
{
    option_set options;
    device *opened = NULL;
    int index = 0;
    if (select_device(name_to_open(), ALONE, &options, &opened, &index) != AMBI_OK) {
        fprintf(stderr, "ambi: %s\n", ambi_last_error());
        return;
    }
    gpu = opened;
    settings_reset();
    pthread_atfork(NULL, NULL, note_fork);
    if (!gpu->checks)
        guard_catch_signals();
}

cudaError_t gpu_open(void)
{
    if (!was_tried)
        open_once();
    was_tried = true;
    if (is_forked)
        return call_explain(cudaErrorInitializationError, "the process forked after it used CUDA");
    return gpu != NULL ? cudaSuccess : cudaErrorNoDevice;
}

/* Compiled kernels tell how they failed in words alone. */
static cudaError_t fault_in(const char *message)
{
    if (strstr(message, "failed the assertion") != NULL)
        return cudaErrorAssert;
    if (strstr(message, " misaligned ") != NULL)
        return cudaErrorMisalignedAddress;
    if (strstr(message, "illegal instruction") != NULL)
        return cudaErrorIllegalInstruction;
    return strstr(message, "illegal address") != NULL ? cudaErrorIllegalAddress
                                                      : cudaErrorLaunchFailure;
}

cudaError_t gpu_note(ambi_status status)
{
    if (status == AMBI_ERROR_MEMORY)
        return cudaErrorMemoryAllocation;
    if (status != AMBI_OK && fault == cudaSuccess) {
        snprintf(fault_message, sizeof fault_message, "%s", ambi_last_error());
        fault = fault_in(fault_message);
    }
    return cudaSuccess;
}

bool gpu_has_failed(void)
{
    return fault != cudaSuccess;
}

/* The checker has made a report of its own. */
cudaError_t gpu_reveal(void)
{
    print_flush();
    if (fault != cudaSuccess && !is_fault_seen && !gpu->checks) {
        fflush(stdout);
        fprintf(stderr, "ambi: %s\n", fault_message);
    }
    is_fault_seen = fault != cudaSuccess;
    return fault;
}

cudaError_t gpu_seen_fault(void)
{
    return is_fault_seen ? fault : cudaSuccess;
}

void gpu_reset(void)
{
    if (gpu_reveal() != cudaSuccess)
        fault = cudaErrorDevicesUnavailable;
}

bool gpu_finish_process(void)
{
    if (gpu == NULL || is_forked)
        return false;
    (void)streams_wait();
    return true;
}
