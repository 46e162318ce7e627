import core.stdc.stdio : printf;

enum { toDevice = 1, toHost = 2 }

extern (C) int cudaMalloc(void** pointer, size_t bytes);
extern (C) int cudaMemcpy(void* to, const void* from, size_t bytes, int kind);
extern (C) int cudaFree(void* pointer);
extern (C) void launch_scale(void* values, float factor, int count);

int main()
{
    float[4] values = [1, 2, 3, 4];
    void* device;
    cudaMalloc(&device, values.sizeof);
    cudaMemcpy(device, values.ptr, values.sizeof, toDevice);
    launch_scale(device, 2.5f, 4);
    cudaMemcpy(values.ptr, device, values.sizeof, toHost);
    printf("%g\n", values[0] + values[1] + values[2] + values[3]);
    return cudaFree(device);
}
