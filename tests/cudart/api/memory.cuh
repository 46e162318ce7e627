/* Allocation, copies and symbols. */
#pragma once

#include "common.cuh"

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
