#include <stdio.h>

enum { TO_DEVICE = 1, TO_HOST = 2 };

int cudaMalloc(void **pointer, size_t bytes);
int cudaMemcpy(void *to, const void *from, size_t bytes, int kind);
int cudaFree(void *pointer);
void launch_scale(float *values, float factor, int count);

int main(void)
{
    float values[] = {1, 2, 3, 4};
    void *device = NULL;
    cudaMalloc(&device, sizeof values);
    cudaMemcpy(device, values, sizeof values, TO_DEVICE);
    launch_scale(device, 2.5F, 4);
    cudaMemcpy(values, device, sizeof values, TO_HOST);
    printf("%g\n", values[0] + values[1] + values[2] + values[3]);
    return cudaFree(device);
}
