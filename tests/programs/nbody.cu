// A few steps of softened gravity between all pairs. A body is a float4 of position and mass, and a
// block reads the others a shared tile at a time.
#include <cmath>
#include <cstdio>
#include <stdexcept>
#include <vector>

constexpr int N = 512, BLOCK = 128, STEPS = 3;
constexpr float SOFTENING = 0.05f, DT = 0.05f;

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

__host__ __device__ inline void operator+=(float3 &a, float3 b)
{
    a = make_float3(a.x + b.x, a.y + b.y, a.z + b.z);
}

// The change in me's velocity over one step.
__host__ __device__ float3 kick(float4 me, float4 other)
{
    float3 r = {other.x - me.x, other.y - me.y, other.z - me.z};
    float inverse = rsqrtf(r.x * r.x + r.y * r.y + r.z * r.z + SOFTENING);
    float s = DT * other.w * inverse * inverse * inverse;
    return make_float3(s * r.x, s * r.y, s * r.z);
}

__host__ __device__ float4 drift(float4 p, float3 v)
{
    return make_float4(p.x + DT * v.x, p.y + DT * v.y, p.z + DT * v.z, p.w);
}

__global__ void advance(const float4 *before, float4 *after, float3 *velocity)
{
    extern __shared__ float4 tile[];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float4 me = before[i];
    float3 v = velocity[i];
    for (int first = 0; first < N; first += blockDim.x) {
        tile[threadIdx.x] = before[first + threadIdx.x];
        __syncthreads();
#pragma unroll 8
        for (int j = 0; j < blockDim.x; j++)
            v += kick(me, tile[j]);
        __syncthreads();
    }
    velocity[i] = v;
    after[i] = drift(me, v);
}

int main()
{
    std::vector<float4> bodies(N), result(N);
    std::vector<float3> speeds(N, make_float3(0, 0, 0));
    for (int i = 0; i < N; i++)
        bodies[i] = make_float4(1 + i % 8, 1 + i / 8 % 8, 1 + i / 64, 1 + 0.25f * (i % 5));

    float4 *position[2];
    float3 *velocity;
    cuda_try(cudaMalloc(&position[0], N * sizeof(float4)));
    cuda_try(cudaMalloc(&position[1], N * sizeof(float4)));
    cuda_try(cudaMalloc(&velocity, N * sizeof(float3)));
    cuda_try(cudaMemcpy(position[0], bodies.data(), N * sizeof(float4), cudaMemcpyHostToDevice));
    cuda_try(cudaMemset(velocity, 0, N * sizeof(float3)));
    for (int step = 0; step < STEPS; step++)
        advance<<<N / BLOCK, BLOCK, BLOCK * sizeof(float4)>>>(position[step & 1],
                                                              position[~step & 1], velocity);
    cuda_try(cudaGetLastError());
    cuda_try(
        cudaMemcpy(result.data(), position[STEPS & 1], N * sizeof(float4), cudaMemcpyDeviceToHost));
    cuda_try(cudaFree(position[0]));
    cuda_try(cudaFree(position[1]));
    cuda_try(cudaFree(velocity));

    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < N; i++)
            for (const float4 &other : bodies)
                speeds[i] += kick(bodies[i], other);
        for (int i = 0; i < N; i++)
            bodies[i] = drift(bodies[i], speeds[i]);
    }
    for (int i = 0; i < N; i++) {
        float4 a = result[i], b = bodies[i];
        if (i % 170 == 0)
            printf("body %3d at %.5f %.5f %.5f\n", i, a.x, a.y, a.z);
        if (!(fabsf(a.x - b.x) + fabsf(a.y - b.y) + fabsf(a.z - b.z) < 1e-4f))
            return 1;
    }
}
