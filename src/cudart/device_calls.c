/* The API of the device as a whole. There is one, and it has no peers. */
#include "cudart/allocation.h"
#include "cudart/event.h"
#include "cudart/graph.h"
#include "cudart/settings.h"
#include "cudart/stream.h"

/* It answers also when there is no device. */
cudaError_t cudaRuntimeGetVersion(int *version)
{
    if (version == NULL)
        return SERVE_DESPITE_FAULT(cudaErrorInvalidValue);
    *version = CUDART_VERSION;
    return cudaSuccess;
}

cudaError_t cudaDriverGetVersion(int *version)
{
    return cudaRuntimeGetVersion(version);
}

cudaError_t cudaGetDeviceCount(int *count)
{
    (void)ANSWER(count, 0);
    return SERVE_DESPITE_FAULT(ANSWER(count, 1));
}

cudaError_t cudaGetDevice(int *index)
{
    return SERVE_DESPITE_FAULT(ANSWER(index, 0));
}

cudaError_t cudaSetDevice(int index)
{
    return SERVE_DESPITE_FAULT(require_device(index));
}

cudaError_t cudaChooseDevice(int *index, const cudaDeviceProp *wanted)
{
    return SERVE_DESPITE_FAULT(wanted != NULL ? ANSWER(index, 0) : cudaErrorInvalidValue);
}

static cudaError_t can_access(int *can, int index, int peer)
{
    PASS(require_device(index));
    PASS(require_device(peer));
    return ANSWER(can, 0);
}

cudaError_t cudaDeviceCanAccessPeer(int *can, int index, int peer)
{
    return SERVE_DESPITE_FAULT(can_access(can, index, peer));
}

/* The two must differ, and there is only one. */
cudaError_t cudaDeviceGetP2PAttribute(int *value, cudaDeviceP2PAttr attribute, int from, int to)
{
    (void)value, (void)attribute, (void)from, (void)to;
    return SERVE(cudaErrorInvalidDevice);
}

cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags)
{
    (void)flags;
    return SERVE(peer == 0 ? cudaErrorPeerAccessUnsupported : cudaErrorInvalidDevice);
}

cudaError_t cudaDeviceDisablePeerAccess(int peer)
{
    return SERVE(peer == 0 ? cudaErrorPeerAccessNotEnabled : cudaErrorInvalidDevice);
}

cudaError_t cudaDeviceSynchronize(void)
{
    return SERVE(streams_wait());
}

cudaError_t cudaThreadSynchronize(void)
{
    return cudaDeviceSynchronize();
}

static cudaError_t reset(void)
{
    PASS(streams_run());
    gpu_reset();
    events_reset();
    streams_reset();
    graphs_reset();
    allocations_reset();
    settings_reset();
    return cudaSuccess;
}

cudaError_t cudaDeviceReset(void)
{
    return SERVE_DESPITE_FAULT(reset());
}

cudaError_t cudaThreadExit(void)
{
    return cudaDeviceReset();
}

cudaError_t cudaProfilerStart(void)
{
    return SERVE(cudaSuccess);
}

cudaError_t cudaProfilerStop(void)
{
    return SERVE(cudaSuccess);
}
