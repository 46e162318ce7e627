// Prints what each function of cuRAND gives. It is also C++ for the host, and random.expected is
// what it printed when built so with NVIDIA's cuRAND 10.4.0:
//     c++ -x c++ '-DQUALIFIERS=static inline' random.cu -lcurand
#include <cuda_runtime.h>
#include <curand_kernel.h>

#include <cstdio>
#include <vector>

#ifdef __CUDACC__
#define IN_KERNEL(function) (function<<<1, 1>>>(), cudaDeviceSynchronize())
#define KERNEL __global__
#else
#define IN_KERNEL(function) function()
#define KERNEL
#endif

#define SHOW(call) (printf("%s:", #call), show(call), printf("\n"))

__host__ __device__ void show(unsigned x)
{
    printf(" %u", x);
}

__host__ __device__ void show(double x)
{
    printf(" %.7f", x);
}

template <class Vector>
__device__ auto show(Vector v) -> decltype(void(v.y))
{
    decltype(v.x) parts[sizeof v / sizeof v.x];
    memcpy(parts, &v, sizeof v);
    for (auto part : parts)
        show(part);
}

template <class State>
__device__ void show_sequences(unsigned long long last = ~0ULL)
{
    const unsigned long long all = ~0ULL;
    const unsigned long long starts[][3] = {{0, 0, 0},         {1234, 1, 0},    {1234, 1000000, 0},
                                            {1234, 999, 0},    {1234, 0, 4099}, {all, last, all},
                                            {5ULL << 40, 3, 2}};
    State state;
    for (auto &start : starts) {
        curand_init(start[0], start[1], start[2], &state);
        for (int i = 0; i < 6; i++)
            show(curand(&state));
        printf("\n");
    }
    for (int i = 0; i < 5; i++)
        skipahead(all, &state);
    SHOW(curand(&state));
    skipahead_sequence(77, &state);
    SHOW(curand(&state));
}

template <class State>
__device__ void show_distributions()
{
    State state;
    curand_init(42, 7, 1, &state);
    SHOW(unsigned(curand_uniform(&state) * 4294967040.0));
    printf("%llu\n", (unsigned long long)(curand_uniform_double(&state) * 9007199254740992.0));
    for (int i = 0; i < 3; i++) {
        SHOW(curand_normal(&state));
        SHOW(curand_normal_double(&state));
    }
    for (int i = 0; i < 3; i++) {
        SHOW(curand_log_normal(&state, i, 0.5f));
        SHOW(curand_log_normal_double(&state, i, 0.5));
    }
    SHOW(curand_normal2(&state));
    SHOW(curand_normal2_double(&state));
    SHOW(curand_log_normal2(&state, 1, 0.5f));
    SHOW(curand_log_normal2_double(&state, 1, 0.5));
    SHOW(curand_normal(&state));
}

KERNEL void show_xorwow()
{
    show_sequences<curandState>();
    show_distributions<curandStateXORWOW_t>();
}

KERNEL void show_philox()
{
    show_sequences<curandStatePhilox4_32_10_t>();
    show_distributions<curandStatePhilox4_32_10_t>();
    curandStatePhilox4_32_10_t state;
    curand_init(42, 7, 3, &state);
    SHOW(curand4(&state));
    SHOW(curand_uniform4(&state));
    SHOW(curand_uniform2_double(&state));
    SHOW(curand_uniform4_double(&state));
    SHOW(curand_normal4(&state));
    SHOW(curand_normal4_double(&state));
    SHOW(curand_log_normal4(&state, 1, 0.5f));
    SHOW(curand_log_normal4_double(&state, 1, 0.5));
}

KERNEL void show_mrg()
{
    const unsigned long long last = (1ULL << 51) - 1; /* of a sequence's subsequences */
    show_sequences<curandStateMRG32k3a_t>(last);
    show_distributions<curandStateMRG32k3a_t>();
    curandStateMRG32k3a_t state;
    curand_init(42, 7, 3, &state);
    skipahead_subsequence(last, &state);
    SHOW(curand(&state));
    skipahead_sequence(last, &state);
    unsigned sum = 0;
    for (int i = 0; i < 100000; i++)
        sum += curand(&state);
    SHOW(sum);
}

template <class Number, class... Parameters>
void show_some(curandStatus_t (*generate)(curandGenerator_t, Number *, size_t, Parameters...),
               curandGenerator_t generator, size_t count, Parameters... parameters)
{
    std::vector<Number> numbers(count);
    printf("status %d:", generate(generator, numbers.data(), count, parameters...));
    for (size_t i : {size_t(0), size_t(1), count / 2, count - 1})
        show(numbers[i]);
    printf("\n");
}

void show_each_distribution(curandGenerator_t generator)
{
    show_some(curandGenerate, generator, 4099);
    show_some(curandGenerateNormal, generator, 9000, 10.0f, 2.0f);
    show_some(curandGenerateUniform, generator, 5001);
    show_some(curandGenerateUniformDouble, generator, 5001);
    show_some(curandGenerateNormalDouble, generator, 9000, 10.0, 2.0);
    show_some(curandGenerateLogNormal, generator, 10, 1.0f, 0.5f);
    show_some(curandGenerateLogNormalDouble, generator, 9000, 1.0, 0.5);
    show_some(curandGenerateNormal, generator, 3, 0.0f, 1.0f);
}

/* Each of the subsequences gets several turns. */
void show_long_runs(curandGenerator_t generator)
{
    show_some(curandGenerate, generator, 200001);
    show_some(curandGenerateNormal, generator, 200000, 0.0f, 1.0f);
    show_some(curandGenerateUniformDouble, generator, 200001);
}

void show_host_api(curandRngType_t type)
{
    curandGenerator_t generator;
    SHOW(unsigned(curandCreateGeneratorHost(&generator, curandRngType_t(5))));
    SHOW(unsigned(curandCreateGeneratorHost(&generator, type)));
    show_each_distribution(generator);
    SHOW(unsigned(curandSetPseudoRandomGeneratorSeed(generator, 1234)));
    show_each_distribution(generator);
    SHOW(unsigned(curandSetGeneratorOffset(generator, 123456789012345)));
    show_each_distribution(generator);
    show_long_runs(generator);
    SHOW(unsigned(curandSetGeneratorOrdering(generator, curandOrdering_t(5))));
    SHOW(unsigned(curandSetGeneratorOrdering(generator, CURAND_ORDERING_PSEUDO_LEGACY)));
    show_each_distribution(generator);
    SHOW(unsigned(curandGenerateSeeds(generator)));
    show_each_distribution(generator);
    SHOW(unsigned(curandGenerate(generator, nullptr, 0)));
    SHOW(unsigned(curandDestroyGenerator(generator)));
    SHOW(unsigned(curandDestroyGenerator(nullptr)));
}

int main()
{
    printf("%zu %zu %zu %zu\n", sizeof(curandState), alignof(curandState),
           sizeof(curandStatePhilox4_32_10_t), alignof(curandStatePhilox4_32_10_t));
    IN_KERNEL(show_xorwow);
    IN_KERNEL(show_philox);
    show_host_api(CURAND_RNG_PSEUDO_DEFAULT);
    printf("%zu %zu\n", sizeof(curandStateMRG32k3a_t), alignof(curandStateMRG32k3a_t));
    IN_KERNEL(show_mrg);
    show_host_api(CURAND_RNG_PSEUDO_MRG32K3A);
}
