__global__ void scale(float *values, float factor, int count)
{
    __shared__ float shared_factor;
    if (threadIdx.x == 0)
        shared_factor = factor;
    __syncthreads();
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        values[i] *= shared_factor;
}

extern "C" void launch_scale(float *values, float factor, int count)
{
    scale<<<(count + 31) / 32, 32>>>(values, factor, count);
}
