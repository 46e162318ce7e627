#include <cuda_runtime.h>
#include <iostream>

extern "C" void launch_scale(float *values, float factor, int count);

int main()
{
    float4 values = make_float4(1, 2, 3, 4);
    float *device = nullptr;
    cudaMalloc(&device, sizeof values);
    cudaMemcpy(device, &values, sizeof values, cudaMemcpyHostToDevice);
    launch_scale(device, 2.5F, 4);
    cudaMemcpy(&values, device, sizeof values, cudaMemcpyDeviceToHost);
    std::cout << values.x + values.y + values.z + values.w << '\n';
    return cudaFree(device);
}
