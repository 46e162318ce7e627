// cuRAND three ways: darts with a state for each thread, a random walk with Philox, and arrays that
// the host API fills. nvcc needs -lcurand.
#include <curand.h>
#include <curand_kernel.h>
#include <math.h>
#include <stdio.h>

#include <vector>

#define CHECK(call)                                                                                \
    do {                                                                                           \
        if ((call) != 0) {                                                                         \
            printf("error at line %d\n", __LINE__);                                                \
            exit(EXIT_FAILURE);                                                                    \
        }                                                                                          \
    } while (0)

const int BLOCKS = 16, THREADS = 128, N = BLOCKS * THREADS, DARTS = 50, STEPS = 64;

__global__ void setup_kernel(curandState *states)
{
    int id = threadIdx.x + blockIdx.x * blockDim.x;
    curand_init(1234, id, 0, &states[id]);
}

__global__ void throw_darts(curandState *states, int *hits)
{
    __shared__ int block_hits;
    int id = threadIdx.x + blockIdx.x * blockDim.x;
    curandState local = states[id];
    if (threadIdx.x == 0)
        block_hits = 0;
    __syncthreads();
    for (int i = 0; i < DARTS; i++) {
        double x = curand_uniform(&local);
        double y = curand_uniform(&local);
        if (x * x + y * y <= 1)
            atomicAdd(&block_hits, 1);
    }
    __syncthreads();
    if (threadIdx.x == 0)
        atomicAdd(hits, block_hits);
    states[id] = local;
}

__global__ void walk(float *ends)
{
    int id = threadIdx.x + blockIdx.x * blockDim.x;
    curandStatePhilox4_32_10_t state;
    curand_init(99, id, 0, &state);
    for (int i = 0; i < STEPS; i += 4) {
        float4 step = curand_normal4(&state);
        ends[id] += step.x + step.y + step.z + step.w;
    }
}

bool has_moments(const char *name, const float *d_values, int n, double mean, double deviation)
{
    std::vector<float> values(n);
    CHECK(cudaMemcpy(values.data(), d_values, n * sizeof(float), cudaMemcpyDeviceToHost));
    double sum = 0, squares = 0;
    for (double value : values) {
        sum += value;
        squares += value * value;
    }
    double m = sum / n, s = sqrt(squares / n - m * m), margin = 4 * deviation / sqrt(n);
    printf("%s: mean %.4f, deviation %.4f, last %.4f\n", name, m, s, values[n - 1]);
    return fabs(m - mean) < margin && fabs(s - deviation) < margin;
}

int main()
{
    curandState *states;
    int *hits;
    CHECK(cudaMalloc(&states, N * sizeof(curandState)));
    CHECK(cudaMallocManaged(&hits, sizeof(int)));
    *hits = 0;
    setup_kernel<<<BLOCKS, THREADS>>>(states);
    throw_darts<<<BLOCKS, THREADS>>>(states, hits);
    throw_darts<<<BLOCKS, THREADS>>>(states, hits);
    CHECK(cudaDeviceSynchronize());
    double pi = 4.0 * *hits / (2 * N * DARTS);
    printf("%d hits: pi is about %.4f\n", *hits, pi);
    bool ok = fabs(pi - M_PI) < 0.02;

    const int n = 100000;
    float *d_values;
    curandGenerator_t generator;
    CHECK(cudaMalloc(&d_values, n * sizeof(float)));
    CHECK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT));
    CHECK(curandSetPseudoRandomGeneratorSeed(generator, 1234ULL));
    CHECK(curandGenerateUniform(generator, d_values, n));
    ok &= has_moments("uniform", d_values, n, 0.5, sqrt(1 / 12.0));
    CHECK(curandGenerateNormal(generator, d_values, n, 5.0f, 6.0f));
    ok &= has_moments("normal", d_values, n, 5, 6);
    walk<<<BLOCKS, THREADS>>>(d_values);
    ok &= has_moments("after a walk", d_values, N, 5, sqrt(36.0 + STEPS));

    CHECK(curandDestroyGenerator(generator));
    CHECK(cudaFree(d_values));
    CHECK(cudaFree(hits));
    CHECK(cudaFree(states));
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
