/* Streams and events. */
#pragma once

#include "common.cuh"

static void CUDART_CB note(void *data)
{
    *(int *)data += 1;
}

static void CUDART_CB note_status(cudaStream_t, cudaError_t status, void *data)
{
    *(int *)data += 10 + status;
}

static void streams()
{
    cudaStream_t stream;
    unsigned flags = 9;
    int priority = 9;
    int least = 9;
    int greatest = 9;
    show("stream into null", cudaStreamCreate(NULL));
    show("stream with bad flags", cudaStreamCreateWithFlags(&stream, 4));
    show("priorities", cudaDeviceGetStreamPriorityRange(&least, &greatest));
    printf("which are: %d %d\n", least, greatest);
    show("urgent stream", cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -99));
    cudaStreamGetFlags(stream, &flags);
    cudaStreamGetPriority(stream, &priority);
    printf("its flags and priority: %u %d\n", flags, priority);
    show("flags of the null stream", cudaStreamGetFlags(0, &flags));
    fact("which are", flags);
    show("query an idle stream", cudaStreamQuery(stream));
    int notes = 0;
    show("host function", cudaLaunchHostFunc(stream, note, &notes));
    show("callback", cudaStreamAddCallback(stream, note_status, &notes, 0));
    show("callback with flags", cudaStreamAddCallback(stream, note_status, &notes, 1));
    show("null callback", cudaStreamAddCallback(stream, NULL, NULL, 0));
    while (cudaStreamQuery(stream) == cudaErrorNotReady)
        continue;
    name("after polling", cudaGetLastError());
    fact("notes", notes);
    show("destroy a stream", cudaStreamDestroy(stream));
    show("wait for the legacy stream", cudaStreamSynchronize(cudaStreamLegacy));
    show("wait for the thread's stream", cudaStreamSynchronize(cudaStreamPerThread));
    show("destroy the null stream", cudaStreamDestroy(0));
    show("destroy the legacy stream", cudaStreamDestroy(cudaStreamLegacy));
    show("destroy the thread's stream", cudaStreamDestroy(cudaStreamPerThread));
}

static void CUDART_CB call_back_in(void *data)
{
    void *pointer = NULL;
    *(cudaError_t *)data = cudaMalloc(&pointer, 4);
}

static void reentry()
{
    cudaError_t error = cudaSuccess;
    cudaLaunchHostFunc(0, call_back_in, &error);
    cudaDeviceSynchronize();
    name("allocate in a host function", error);
}

static void ordering()
{
    int *p = allocate();
    int *pinned = allocate_pinned();
    cudaStream_t blocking;
    cudaStream_t apart;
    cudaEvent_t event;
    cudaStreamCreate(&blocking);
    cudaStreamCreateWithFlags(&apart, cudaStreamNonBlocking);
    cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
    store<<<1, 1>>>(p, 1);
    add<<<1, 1, 0, blocking>>>(p, 2);
    add<<<1, 1, 0, cudaStreamPerThread>>>(p + 1, 0);
    fact("through the legacy stream", fetch(p));
    store<<<1, 1, 0, blocking>>>(p, 4);
    cudaEventRecord(event, blocking);
    cudaStreamWaitEvent(apart, event);
    cudaMemcpyAsync(pinned, p, 4, down, apart);
    cudaStreamSynchronize(apart);
    fact("through an event", *pinned);
    host[0] = 5;
    cudaMemcpyAsync(p, host, 4, up, apart);
    host[0] = 6;
    cudaMemcpyAsync(other, p, 4, down, apart);
    fact("through pageable memory", other[0]);
    store<<<1, 1, 0, blocking>>>(pinned, 7);
    cudaStreamSynchronize(0);
    fact("after waiting for the null stream", *pinned);
    store<<<1, 1, 0, apart>>>(pinned, 8);
    cudaFree(p);
    fact("after a free", *pinned);
    store<<<1, 1, 0, apart>>>(pinned, 9);
    cudaStreamDestroy(apart);
    cudaDeviceSynchronize();
    fact("from a destroyed stream", *pinned);
    say<<<1, 1>>>(1);
    say<<<1, 1>>>(2);
    printf("the host speaks\n");
    fact("after a blocking copy", fetch(pinned));
    cudaDeviceSynchronize();
}

static void events()
{
    cudaEvent_t start;
    cudaEvent_t stop;
    cudaEvent_t untimed;
    float time = -1;
    show("event into null", cudaEventCreate(NULL));
    show("event with bad flags", cudaEventCreateWithFlags(&start, 0x100));
    show("timed event for processes", cudaEventCreateWithFlags(&start, cudaEventInterprocess));
    show("event", cudaEventCreate(&start));
    cudaEventCreate(&stop, cudaEventBlockingSync);
    cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
    show("query unrecorded", cudaEventQuery(start));
    show("wait for unrecorded", cudaEventSynchronize(start));
    show("follow unrecorded", cudaStreamWaitEvent(0, start, 0));
    show("follow with bad flags", cudaStreamWaitEvent(0, start, 4));
    show("record", cudaEventRecord(start));
    cudaEventRecord(untimed);
    cudaDeviceSynchronize();
    show("time to unrecorded", cudaEventElapsedTime(&time, start, stop));
    show("time to untimed", cudaEventElapsedTime(&time, start, untimed));
    nothing<<<1, 1>>>();
    cudaEventRecord(stop);
    while (cudaEventQuery(stop) == cudaErrorNotReady)
        continue;
    show("time", cudaEventElapsedTime(&time, start, stop));
    fact("which is positive", time > 0);
    show("time backwards", cudaEventElapsedTime(&time, stop, start));
    fact("which is negative", time < 0);
    show("time into null", cudaEventElapsedTime(NULL, start, stop));
    show("destroy an event", cudaEventDestroy(stop));
    show("record null", cudaEventRecord(NULL));
    show("query null", cudaEventQuery(NULL));
    show("wait for null", cudaEventSynchronize(NULL));
    show("follow null", cudaStreamWaitEvent(0, NULL, 0));
    show("time to null", cudaEventElapsedTime(&time, start, NULL));
    show("destroy null", cudaEventDestroy(NULL));
}
