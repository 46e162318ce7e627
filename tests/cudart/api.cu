/* The runtime API and its rules for errors, one fact a line. The expected output is a GPU's. */
#include <assert.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

enum { COUNT = 256, BYTES = COUNT * sizeof(int) };

static const cudaMemcpyKind up = cudaMemcpyHostToDevice;
static const cudaMemcpyKind down = cudaMemcpyDeviceToHost;
static const cudaMemcpyKind across = cudaMemcpyDeviceToDevice;
static const cudaMemcpyKind on_host = cudaMemcpyHostToHost;
static const cudaMemcpyKind inferred = cudaMemcpyDefault;

__device__ int table[COUNT];
__constant__ int weights[4];
__managed__ int counter;
static int host[COUNT];
static int other[4 * COUNT];

__global__ void nothing()
{
}

__global__ void store(int *to, int value)
{
    *to = value;
}

__global__ void add(int *to, int value)
{
    *to += value;
}

__global__ void __launch_bounds__(128) bounded()
{
}

__global__ void with_shared(int *to)
{
    __shared__ int kept[1024];
    kept[threadIdx.x] = 1;
    __syncthreads();
    *to = kept[blockDim.x - 1 - threadIdx.x];
}

__global__ void say(int number)
{
    printf("kernel %d speaks\n", number);
}

__global__ void insist(int value)
{
    assert(value == 1);
}

__global__ void trap()
{
    __trap();
}

static void name(const char *what, cudaError_t error)
{
    printf("%s: %s\n", what, cudaGetErrorName(error));
}

/* Also takes the last error, and shows it if it is not the call's. */
static void show(const char *what, cudaError_t error)
{
    cudaError_t last = cudaGetLastError();
    if (last == error)
        name(what, error);
    else
        printf("%s: %s, last %s\n", what, cudaGetErrorName(error), cudaGetErrorName(last));
}

static void launched(const char *what)
{
    name(what, cudaGetLastError());
}

static void fact(const char *what, long long value)
{
    printf("%s: %lld\n", what, value);
}

static int *allocate(size_t bytes = BYTES)
{
    int *pointer = NULL;
    cudaMalloc(&pointer, bytes);
    return pointer;
}

static int *allocate_pinned()
{
    int *pointer = NULL;
    cudaMallocHost(&pointer, BYTES);
    return pointer;
}

static int *allocate_managed()
{
    int *pointer = NULL;
    cudaMallocManaged(&pointer, BYTES);
    return pointer;
}

static int fetch(const int *from)
{
    int value = -1;
    cudaMemcpy(&value, from, sizeof value, down);
    return value;
}

static void error_texts()
{
    static const int numbers[] = {
        0,   1,   2,   3,   4,   5,   6,   7,   8,   9,   12,  13,  16,  17,  18,  19,
        20,  21,  22,  23,  24,  25,  26,  27,  28,  31,  32,  34,  35,  36,  37,  43,
        44,  45,  46,  49,  52,  53,  65,  66,  67,  68,  69,  98,  100, 101, 127, 200,
        201, 205, 206, 209, 214, 215, 216, 217, 218, 219, 220, 221, 222, 300, 301, 302,
        303, 304, 400, 401, 500, 600, 700, 701, 702, 703, 704, 705, 708, 709, 710, 711,
        712, 713, 714, 715, 716, 717, 718, 719, 720, 800, 801, 802, 803, 999, 10};
    for (int number : numbers)
        printf("error %d: %s, %s\n", number, cudaGetErrorName((cudaError_t)number),
               cudaGetErrorString((cudaError_t)number));
}

static void last_error()
{
    name("at first", cudaGetLastError());
    cudaSetDevice(-1);
    name("peek", cudaPeekAtLastError());
    name("peek again", cudaPeekAtLastError());
    name("a good call after a bad one", cudaDeviceSynchronize());
    nothing<<<1, 1>>>();
    std::thread([] { name("on another thread", cudaGetLastError()); }).join();
    name("get", cudaGetLastError());
    name("get again", cudaGetLastError());
    cudaSetDevice(-1);
    cudaFree(host);
    name("after two errors", cudaGetLastError());
    cudaSetDevice(-1);
    cudaDeviceReset();
    name("after an error and a reset", cudaGetLastError());
}

static void allocation()
{
    int *p = host;
    show("allocate nothing", cudaMalloc(&p, 0));
    fact("which is null", p == NULL);
    p = host;
    show("allocate too much", cudaMalloc(&p, (size_t)1 << 50));
    fact("which is null", p == NULL);
    show("allocate SIZE_MAX", cudaMalloc(&p, SIZE_MAX));
    show("allocate into null", cudaMalloc((void **)NULL, 4));
    show("allocate", cudaMalloc(&p, BYTES));
    fact("aligned to 256", (uintptr_t)p % 256 == 0);
    show("free null", cudaFree(NULL));
    show("free inside", cudaFree(p + 1));
    show("free host memory", cudaFree(host));
    show("free device memory as pinned", cudaFreeHost(p));
    show("free", cudaFree(p));
    show("free twice", cudaFree(p));
    show("copy from freed memory", cudaMemcpy(host, p, 4, down));
    show("set freed memory", cudaMemset(p, 0, 4));
    show("allocate in a stream", cudaMallocAsync(&p, BYTES, 0));
    show("free in a stream", cudaFreeAsync(p, 0));
    show("allocate nothing in a stream", cudaMallocAsync(&p, 0, 0));
    show("free null in a stream", cudaFreeAsync(NULL, 0));
    show("free host memory in a stream", cudaFreeAsync(host, 0));
    show("free plain memory in a stream", cudaFreeAsync(allocate(), 0));
    size_t spare = 0;
    size_t total = 0;
    show("memory information", cudaMemGetInfo(&spare, &total));
    fact("some is free", spare > 0 && spare <= total);
    show("memory information into null", cudaMemGetInfo(NULL, NULL));
}

static void pinned_memory()
{
    int *p = host;
    int *seen = NULL;
    show("pin nothing", cudaMallocHost(&p, 0));
    fact("which is null", p == NULL);
    show("pin with bad flags", cudaHostAlloc(&p, BYTES, 0x100));
    show("pin", cudaHostAlloc(&p, BYTES, cudaHostAllocMapped));
    show("device pointer", cudaHostGetDevicePointer(&seen, p + 1, 0));
    fact("which is the same", seen == p + 1);
    show("device pointer with flags", cudaHostGetDevicePointer(&seen, p, 1));
    show("device pointer of pageable", cudaHostGetDevicePointer(&seen, host, 0));
    show("device pointer of device", cudaHostGetDevicePointer(&seen, allocate(), 0));
    show("device pointer of managed", cudaHostGetDevicePointer(&seen, allocate_managed(), 0));
    unsigned flags = 0;
    show("flags of pinned", cudaHostGetFlags(&flags, p));
    fact("which are", flags);
    show("flags of pageable", cudaHostGetFlags(&flags, host));
    show("register pinned", cudaHostRegister(p, BYTES, 0));
    show("unregister pinned", cudaHostUnregister(p));
    show("free inside pinned", cudaFreeHost(p + 1));
    show("free pinned", cudaFreeHost(p));
    show("free pinned twice", cudaFreeHost(p));
    show("free pinned as device memory", cudaFree(allocate_pinned()));
    show("free null as pinned", cudaFreeHost(NULL));
    show("free pageable as pinned", cudaFreeHost(host));
    p = (int *)aligned_alloc(4096, 8192);
    show("register nothing", cudaHostRegister(p, 0, 0));
    show("register null", cudaHostRegister(NULL, 4096, 0));
    show("register with bad flags", cudaHostRegister(p, 4096, 0x100));
    show("register device memory", cudaHostRegister(allocate(), BYTES, 0));
    show("register", cudaHostRegister(p, 4096, cudaHostRegisterDefault));
    show("register twice", cudaHostRegister(p, 4096, 0));
    show("register an overlap", cudaHostRegister(p + 1, 8000, 0));
    show("copy past the registered part", cudaMemcpy(allocate(8192), p, 8192, up));
    show("free registered as pinned", cudaFreeHost(p));
    show("unregister inside", cudaHostUnregister(p + 1));
    show("unregister", cudaHostUnregister(p));
    show("unregister twice", cudaHostUnregister(p));
    show("unregister null", cudaHostUnregister(NULL));
    free(p);
}

static void managed_memory()
{
    int *p = host;
    show("manage nothing", cudaMallocManaged(&p, 0));
    fact("which is null", p == NULL);
    show("manage with no flags", cudaMallocManaged(&p, BYTES, 0));
    show("manage for one stream", cudaMallocManaged(&p, BYTES, cudaMemAttachSingle));
    show("manage", cudaMallocManaged(&p, BYTES));
    cudaMemLocation gpu = {cudaMemLocationTypeDevice, 0};
    cudaMemLocation absent = {cudaMemLocationTypeDevice, 99};
    cudaMemLocation cpu = {cudaMemLocationTypeHost, 0};
    show("prefetch", cudaMemPrefetchAsync(p, BYTES, gpu, 0, 0));
    show("prefetch to the host", cudaMemPrefetchAsync(p, BYTES, cpu, 0, 0));
    show("prefetch to no device", cudaMemPrefetchAsync(p, BYTES, absent, 0, 0));
    show("prefetch nothing", cudaMemPrefetchAsync(p, 0, gpu, 0, 0));
    show("prefetch device memory", cudaMemPrefetchAsync(allocate(), BYTES, gpu, 0, 0));
    show("advise", cudaMemAdvise(p, BYTES, cudaMemAdviseSetReadMostly, gpu));
    show("advise no device", cudaMemAdvise(p, BYTES, cudaMemAdviseSetAccessedBy, absent));
    show("advise device memory", cudaMemAdvise(allocate(), 4, cudaMemAdviseSetReadMostly, gpu));
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    show("attach", cudaStreamAttachMemAsync(stream, p));
    show("attach device memory", cudaStreamAttachMemAsync(stream, allocate()));
    cudaDeviceSynchronize();
    *p = 1;
    counter = 5;
    add<<<1, 1, 0, stream>>>(p, 2);
    add<<<1, 1, 0, stream>>>(&counter, 2);
    cudaStreamSynchronize(stream);
    fact("managed value", *p);
    fact("managed variable", counter);
    show("free managed as pinned", cudaFreeHost(allocate_managed()));
    show("free managed", cudaFree(p));
}

static void describe(const char *what, const void *pointer)
{
    cudaPointerAttributes of = {};
    cudaError_t error = cudaPointerGetAttributes(&of, pointer);
    printf("attributes of %s: %s, type %d, device %d, device pointer %d, host pointer %d\n", what,
           cudaGetErrorName(error), of.type, of.device, of.devicePointer != NULL,
           of.hostPointer != NULL);
}

static void pointers()
{
    void *variable = NULL;
    cudaGetSymbolAddress(&variable, table);
    describe("device memory", allocate() + 1);
    describe("pinned memory", allocate_pinned());
    describe("managed memory", allocate_managed());
    describe("a variable", variable);
    describe("a managed variable", &counter);
    describe("pageable memory", host);
    describe("null", NULL);
    show("attributes into null", cudaPointerGetAttributes(NULL, host));
}

static void copies()
{
    int *p = allocate();
    int *large = allocate(4 * BYTES);
    host[1] = 42;
    show("copy up", cudaMemcpy(p, host, BYTES, up));
    show("copy across", cudaMemcpy(large, p, BYTES, across));
    fact("copied value", fetch(large + 1));
    show("copy to a peer", cudaMemcpyPeer(large, 0, p, 0, BYTES));
    show("copy to no peer", cudaMemcpyPeer(large, 99, p, 0, BYTES));
    show("copy nothing", cudaMemcpy(p, host, 0, up));
    show("copy nothing between nulls", cudaMemcpy(NULL, NULL, 0, up));
    show("copy to null", cudaMemcpy(NULL, host, 4, up));
    show("copy from null", cudaMemcpy(p, NULL, 4, up));
    show("copy down to null", cudaMemcpy(NULL, p, 4, down));
    show("copy of a bad kind", cudaMemcpy(p, host, 4, (cudaMemcpyKind)7));
    show("copy nothing of a bad kind", cudaMemcpy(p, host, 0, (cudaMemcpyKind)7));
    show("copy past the end", cudaMemcpy(p, other, BYTES + 1, up));
    show("copy from past the end", cudaMemcpy(other, p + 1, BYTES, down));
    show("copy past an odd end", cudaMemcpy(allocate(10), other, 11, up));
    show("queued copy past the end", cudaMemcpyAsync(p, other, BYTES + 1, up));
    show("copy past pinned", cudaMemcpy(allocate_pinned(), large, BYTES + 1, down));
    show("copy past managed", cudaMemcpy(allocate_managed(), large, BYTES + 1, inferred));
    show("set", cudaMemset(p, 0x101, BYTES));
    fact("set value", fetch(p));
    show("set nothing", cudaMemset(NULL, 0, 0));
    show("set null", cudaMemset(NULL, 0, 4));
    show("set past the end", cudaMemset(p, 0, BYTES + 1));
    show("set pageable", cudaMemset(host, 0, 4));
    show("set pinned", cudaMemset(allocate_pinned(), 0, 4));
    show("set managed", cudaMemsetAsync(allocate_managed(), 0, 4));
}

/* Every kind of copy between every two kinds of memory. */
template <cudaMemcpyKind kind>
static void directions()
{
    const char *names[] = {"pageable", "pinned", "managed", "device"};
    int *memory[] = {host, allocate_pinned(), allocate_managed(), allocate()};
    for (int from = 3; from >= 0; from--)
        for (int to = 3; to >= 0; to--) {
            char what[64];
            snprintf(what, sizeof what, "kind %d from %s to %s", kind, names[from], names[to]);
            show(what, cudaMemcpy(memory[to], memory[from] + 1, 4, kind));
        }
}

static void pitched_memory()
{
    int *p = NULL;
    size_t pitch = 1;
    show("pitched nothing", cudaMallocPitch(&p, &pitch, 0, 4));
    fact("its pitch", (long long)pitch);
    show("pitched too much", cudaMallocPitch(&p, &pitch, 1 << 30, 1 << 30));
    show("pitched with no pitch", cudaMallocPitch(&p, NULL, 40, 4));
    show("pitched", cudaMallocPitch(&p, &pitch, 40, 4));
    fact("its pitch", (long long)pitch);
    host[10] = 7;
    show("2-D copy", cudaMemcpy2D(p, pitch, host, 40, 40, 4, up));
    fact("second row", fetch(p + pitch / sizeof(int)));
    show("2-D copy wider than its source", cudaMemcpy2D(p, pitch, host, 20, 40, 4, up));
    show("2-D copy wider than its target", cudaMemcpy2D(p, 20, host, 40, 40, 4, up));
    show("2-D copy of one wide row", cudaMemcpy2D(p, 20, host, 40, 40, 1, up));
    show("2-D copy of no rows", cudaMemcpy2D(p, 20, host, 40, 40, 0, up));
    show("2-D copy too high", cudaMemcpy2D(p, pitch, host, 40, 40, 5, up));
    show("2-D copy the wrong way", cudaMemcpy2D(host, 40, p, pitch, 40, 4, up));
    show("2-D set", cudaMemset2D(p, pitch, 1, 4, 4));
    fact("last row", fetch(p + 3 * pitch / sizeof(int)));
    show("2-D set wider than its pitch", cudaMemset2D(p, 20, 1, 40, 4));
    show("2-D set too high", cudaMemset2D(p, pitch, 1, 40, 5));

    cudaMemcpy3DParms copy = {};
    copy.extent = make_cudaExtent(16, 3, 2);
    show("3-D allocation", cudaMalloc3D(&copy.dstPtr, copy.extent));
    printf("its shape: %zu %zu %zu\n", copy.dstPtr.pitch, copy.dstPtr.xsize, copy.dstPtr.ysize);
    show("3-D set", cudaMemset3D(copy.dstPtr, 0, copy.extent));
    show("3-D set too deep", cudaMemset3D(copy.dstPtr, 0, make_cudaExtent(16, 3, 3)));
    copy.kind = up;
    show("3-D copy with no source", cudaMemcpy3D(&copy));
    copy.srcPtr = make_cudaPitchedPtr(host, 16, 4, 3);
    host[12] = 9;
    show("3-D copy", cudaMemcpy3D(&copy));
    fact("second slice", fetch((int *)copy.dstPtr.ptr + 3 * copy.dstPtr.pitch / sizeof(int)));
    copy.dstPos = make_cudaPos(0, 0, 1);
    show("3-D copy too deep", cudaMemcpy3D(&copy));
    copy.dstPos = make_cudaPos(0, 1, 0);
    copy.extent.depth = 1;
    show("3-D copy too high", cudaMemcpy3D(&copy));
    copy.dstPos = make_cudaPos(0, 0, 0);
    copy.extent.width = 20;
    show("3-D copy too wide", cudaMemcpy3D(&copy));
}

static void symbols()
{
    int value = 11;
    size_t bytes = 0;
    void *address = NULL;
    show("to a symbol", cudaMemcpyToSymbol(table, &value, 4, 8));
    show("from a symbol", cudaMemcpyFromSymbol(host, table, BYTES));
    fact("its value", host[2]);
    show("to a constant", cudaMemcpyToSymbolAsync(weights, host, 16));
    show("to a managed symbol", cudaMemcpyToSymbol(counter, &value, 4));
    show("size of a symbol", cudaGetSymbolSize(&bytes, weights));
    fact("which is", (long long)bytes);
    show("address of a symbol", cudaGetSymbolAddress(&address, table));
    fact("value there", fetch((int *)address + 2));
    show("free a symbol", cudaFree(address));
    show("past a symbol", cudaMemcpyToSymbol(weights, host, 17));
    show("offset past a symbol", cudaMemcpyFromSymbol(host, weights, 4, 16));
    show("to a symbol the wrong way", cudaMemcpyToSymbol(table, host, 4, 0, down));
    show("from a symbol the wrong way", cudaMemcpyFromSymbol(host, table, 4, 0, up));
    show("to a symbol on the host", cudaMemcpyToSymbol(table, host, 4, 0, on_host));
    show("to a symbol across", cudaMemcpyToSymbol(table, allocate(), 4, 0, across));
    show("to a symbol, inferred", cudaMemcpyToSymbol(table, host, 4, 0, inferred));
    show("to no symbol", cudaMemcpyToSymbol(other, host, 4));
    show("nothing to no symbol", cudaMemcpyToSymbol(other, host, 0));
    show("to a symbol's name", cudaMemcpyToSymbol("table", host, 4));
    show("to a null symbol", cudaMemcpyToSymbol((const void *)NULL, host, 4));
    show("to device memory as a symbol", cudaMemcpyToSymbol((const void *)allocate(), host, 4));
    show("address of no symbol", cudaGetSymbolAddress(&address, other));
    show("size of no symbol", cudaGetSymbolSize(&bytes, other));
}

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

static void devices()
{
    int value = -1;
    cudaDeviceProp of;
    show("count into null", cudaGetDeviceCount(NULL));
    show("device into null", cudaGetDevice(NULL));
    show("set no device", cudaSetDevice(99));
    show("set a device", cudaSetDevice(0));
    show("properties of no device", cudaGetDeviceProperties(&of, 99));
    show("properties into null", cudaGetDeviceProperties(NULL, 0));
    show("properties", cudaGetDeviceProperties(&of, 0));
    printf("limits: %d %d %d %d %d %d %d %d %d\n", of.warpSize, of.maxThreadsPerBlock,
           of.maxThreadsDim[0], of.maxThreadsDim[1], of.maxThreadsDim[2], of.maxGridSize[0],
           of.maxGridSize[1], of.maxGridSize[2], of.regsPerBlock);
    printf("sizes: %zu %zu %zu %zu %zu\n", of.sharedMemPerBlock, of.sharedMemPerBlockOptin,
           of.totalConstMem, of.memPitch, of.textureAlignment);
    show("choose", cudaChooseDevice(&value, &of));
    show("attribute", cudaDeviceGetAttribute(&value, cudaDevAttrMultiProcessorCount, 0));
    fact("which agrees", value == of.multiProcessorCount);
    show("no attribute", cudaDeviceGetAttribute(&value, (cudaDeviceAttr)0, 0));
    show("attribute of no device", cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 99));
    show("own peer", cudaDeviceCanAccessPeer(&value, 0, 0));
    fact("which is", value);
    show("no peer", cudaDeviceCanAccessPeer(&value, 0, 99));
    show("enable own peer", cudaDeviceEnablePeerAccess(0, 0));
    show("enable no peer", cudaDeviceEnablePeerAccess(99, 0));
    show("disable own peer", cudaDeviceDisablePeerAccess(0));
    show("version into null", cudaRuntimeGetVersion(NULL));
    show("start the profiler", cudaProfilerStart());
    show("stop the profiler", cudaProfilerStop());
}

static void settings()
{
    unsigned flags = 0;
    show("device flags", cudaGetDeviceFlags(&flags));
    fact("which are", flags);
    int *p = allocate();
    show("set flags in use", cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
    cudaGetDeviceFlags(&flags);
    fact("which are", flags);
    show("set bad flags", cudaSetDeviceFlags(0x1000));
    show("set two schedules", cudaSetDeviceFlags(3));
    size_t value = 0;
    show("stack limit", cudaDeviceGetLimit(&value, cudaLimitStackSize));
    fact("which is", (long long)value);
    show("heap limit", cudaDeviceGetLimit(&value, cudaLimitMallocHeapSize));
    fact("which is", (long long)value);
    show("set a limit", cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
    cudaDeviceGetLimit(&value, cudaLimitMallocHeapSize);
    fact("which is", (long long)value);
    show("no limit", cudaDeviceGetLimit(&value, (cudaLimit)7));
    cudaFuncCache cache;
    show("set the cache", cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
    cudaDeviceGetCacheConfig(&cache);
    fact("which is", cache);
    cudaMemcpyToSymbol(weights, &flags, 4);
    show("reset", cudaDeviceReset());
    show("free after a reset", cudaFree(p));
    cudaDeviceGetLimit(&value, cudaLimitMallocHeapSize);
    fact("limit after a reset", (long long)value);
    cudaMemcpyFromSymbol(&flags, weights, 4);
    fact("variable after a reset", flags);
}

static void configure(const char *what, dim3 grid, dim3 block, size_t shared_bytes = 0)
{
    nothing<<<grid, block, shared_bytes>>>();
    launched(what);
}

static void launches()
{
    configure("launch", 1, 1024);
    configure("no blocks", 0, 1);
    configure("no threads", 1, 0);
    configure("too many threads", 1, 1025);
    configure("too many threads in all", 1, dim3(32, 33));
    configure("a block too deep", 1, dim3(1, 1, 65));
    configure("a grid too high", dim3(1, 65536), 1);
    configure("a grid too wide", 1U << 31, 1);
    configure("all the shared memory", 1, 1, 48 << 10);
    configure("too much shared memory", 1, 1, (48 << 10) + 1);
    bounded<<<1, 129>>>();
    launched("past the launch bounds");
    with_shared<<<1, 1, (44 << 10) + 1>>>(allocate());
    launched("too much with the static part");
    cudaFuncAttribute most = cudaFuncAttributeMaxDynamicSharedMemorySize;
    show("allow too much", cudaFuncSetAttribute(nothing, most, (227 << 10) + 1));
    show("allow too much with the static part", cudaFuncSetAttribute(with_shared, most, 227 << 10));
    show("allow less than none", cudaFuncSetAttribute(nothing, most, -1));
    show("allow more", cudaFuncSetAttribute(nothing, most, 227 << 10));
    configure("with more", 1, 1, 227 << 10);
    show("allow little", cudaFuncSetAttribute(nothing, most, 1024));
    configure("with more than little", 1, 1, 2048);
    cudaFuncAttribute carveout = cudaFuncAttributePreferredSharedMemoryCarveout;
    show("carve out", cudaFuncSetAttribute(nothing, carveout, 50));
    show("carve out too much", cudaFuncSetAttribute(nothing, carveout, 101));
    show("prefer a cache", cudaFuncSetCacheConfig(nothing, cudaFuncCachePreferShared));
    show("wait after bad launches", cudaDeviceSynchronize());
}

static void kernels()
{
    cudaFuncAttributes of;
    show("kernel attributes", cudaFuncGetAttributes(&of, with_shared));
    printf("which are: %zu %d %d\n", of.sharedSizeBytes, of.maxThreadsPerBlock,
           of.maxDynamicSharedSizeBytes);
    cudaFuncGetAttributes(&of, bounded);
    fact("launch bounds", of.maxThreadsPerBlock);
    int blocks = -1;
    int threads = -1;
    show("occupancy", cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 256, 0));
    fact("which is some", blocks > 0);
    show("of no threads", cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 0, 0));
    show("of too many", cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 2048, 0));
    fact("which is", blocks);
    show("of too much shared memory",
         cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 32, 64 << 10));
    fact("which is", blocks);
    show("best block", cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, bounded));
    fact("which is", threads);
}

static void aftermath()
{
    int *p = NULL;
    int number = 0;
    cudaStream_t stream;
    cudaDeviceProp of;
    name("wait", cudaDeviceSynchronize());
    name("get", cudaGetLastError());
    name("get again", cudaGetLastError());
    name("peek", cudaPeekAtLastError());
    show("wait again", cudaDeviceSynchronize());
    show("allocate", cudaMalloc(&p, 4));
    show("free null", cudaFree(NULL));
    show("create a stream", cudaStreamCreate(&stream));
    show("get the device", cudaGetDevice(&number));
    show("set the device", cudaSetDevice(0));
    show("properties", cudaGetDeviceProperties(&of, 0));
    configure("launch", 1, 1);
    show("reset", cudaDeviceReset());
    show("allocate after the reset", cudaMalloc(&p, 4));
}

static void illegal_address()
{
    store<<<1, 1>>>(NULL, 1);
    launched("launch with a null pointer");
    aftermath();
}

static void failed_assertion()
{
    insist<<<1, 1>>>(0);
    launched("launch with a false assertion");
    name("wait", cudaDeviceSynchronize());
    name("wait again", cudaDeviceSynchronize());
}

static void trapped()
{
    int *p = allocate();
    trap<<<1, 1>>>();
    launched("launch with a trap");
    name("copy", cudaMemcpy(host, p, 4, down));
}

/* Each part has a process of its own, so that none sees another's state or faults. */
static void run(const char *title, void (*part)())
{
    printf("# %s\n", title);
    if (fork() == 0) {
        alarm(60);
        part();
        exit(0);
    }
    int status = 0;
    wait(&status);
    if (status != 0)
        printf("ended with status %d\n", status);
}

int main()
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    run("error texts", error_texts);
    run("the last error", last_error);
    run("allocation", allocation);
    run("pinned memory", pinned_memory);
    run("managed memory", managed_memory);
    run("pointers", pointers);
    run("copies", copies);
    run("copies on the host", directions<on_host>);
    run("copies up", directions<up>);
    run("copies down", directions<down>);
    run("copies across", directions<across>);
    run("inferred copies", directions<inferred>);
    run("pitched memory", pitched_memory);
    run("symbols", symbols);
    run("streams", streams);
    run("calls from a host function", reentry);
    run("ordering", ordering);
    run("events", events);
    run("devices", devices);
    run("settings", settings);
    run("launches", launches);
    run("kernels", kernels);
    run("an illegal address", illegal_address);
    run("an assertion", failed_assertion);
    run("a trap", trapped);
}
