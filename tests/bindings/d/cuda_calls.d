/// Calls CUDA's runtime through its thin binding. It links with the toolkit's, or with ambi's.
module cuda_calls;

import core.stdc.string : strlen;
import cuda.runtime;

const(char)[] fromC(const(char)* text)
{
    return text[0 .. strlen(text)];
}

void check(cudaError_t error)
{
    assert(error == cudaSuccess, cudaGetErrorString(error).fromC);
}

void propertiesAgreeWithAttributes()
{
    cudaDeviceProp properties;
    check(cudaGetDeviceProperties(&properties, 0));
    int multiprocessors;
    check(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0));
    assert(properties.warpSize == 32 && properties.maxThreadsDim == [1024, 1024, 64]);
    assert(properties.multiProcessorCount == multiprocessors);
}

void memoryIsCopiedOnAStream()
{
    const int[4] values = [1, 2, 3, 4];
    int[4] result;
    void* memory;
    cudaStream_t stream;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    check(cudaMalloc(&memory, values.sizeof));
    check(cudaMemcpyAsync(memory, values.ptr, values.sizeof, cudaMemcpyHostToDevice, stream));
    check(cudaMemsetAsync(memory, 0xff, int.sizeof, stream));
    check(cudaMemcpyAsync(result.ptr, memory, values.sizeof, cudaMemcpyDeviceToHost, stream));

    static extern (C) void raise(void* flag) nothrow
    {
        *cast(bool*) flag = true;
    }

    bool called;
    check(cudaLaunchHostFunc(stream, &raise, &called));
    check(cudaStreamSynchronize(stream));
    assert(result == [-1, 2, 3, 4] && called);

    cudaPointerAttributes attributes;
    check(cudaPointerGetAttributes(&attributes, memory));
    assert(attributes.type == cudaMemoryTypeDevice && attributes.devicePointer is memory);
    check(cudaFree(memory));
    check(cudaStreamDestroy(stream));
}

void structsGoByValue()
{
    const extent = cudaExtent(3, 2, 2);
    cudaPitchedPtr box;
    check(cudaMalloc3D(&box, extent));
    check(cudaMemset3D(box, 7, extent));

    ubyte[12] result;
    cudaMemcpy3DParms copy = {
        srcPtr: box, dstPtr: cudaPitchedPtr(result.ptr, 3, 3, 2), extent: extent,
        kind: cudaMemcpyDeviceToHost
    };
    check(cudaMemcpy3D(&copy));
    foreach (value; result)
        assert(value == 7);
    check(cudaFree(box.ptr));
}

void aFailureHasItsNumberAndName()
{
    assert(cudaSetDevice(1000) == cudaErrorInvalidDevice);
    assert(cudaGetErrorName(cudaGetLastError()).fromC == "cudaErrorInvalidDevice");
}

void main()
{
    version (MatchingHeaders)
        propertiesAgreeWithAttributes();
    memoryIsCopiedOnAStream();
    structsGoByValue();
    aFailureHasItsNumberAndName();
}
