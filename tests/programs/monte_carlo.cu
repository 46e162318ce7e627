// Pi by darts and a call option by sampling, each thread with a generator kept in global memory.
// Darts land on an integer lattice, so that no hit depends on rounding.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <stdexcept>

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

class Generator
{
    uint64_t state;

  public:
    __device__ void seed(uint64_t stream)
    {
        state = stream << 32;
    }
    // 24 bits of SplitMix64.
    __device__ uint32_t next()
    {
        uint64_t z = state += 0x9e3779b97f4a7c15ULL;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9ULL;
        return ((z ^ z >> 27) * 0x94d049bb133111ebULL) >> 40;
    }
    __device__ float normal()
    {
        float radius = sqrtf(-2.0f * logf((next() + 1) / 16777216.0f));
        return radius * cospif(next() / 8388608.0f);
    }
};

__device__ inline unsigned globalId()
{
    return blockIdx.x * blockDim.x + threadIdx.x;
}

__global__ void setUp(Generator *generators)
{
    generators[globalId()].seed(globalId());
}

__global__ void throwDarts(Generator *generators, int darts, unsigned long long *hits)
{
    Generator local = generators[globalId()];
    unsigned long long mine = 0;
    while (darts--) {
        uint64_t x = local.next(), y = local.next();
        mine += x * x + y * y < 1ULL << 48;
    }
    atomicAdd(hits, mine);
    generators[globalId()] = local;
}

// Spot and strike 100, no interest, one year.
__global__ void priceCall(Generator *generators, int paths, float sigma, double *payoffs)
{
    Generator &generator = generators[globalId()];
    float sum = 0;
    for (int p = 0; p < paths; p++)
        sum += fmaxf(100 * expf(sigma * generator.normal() - sigma * sigma / 2) - 100, 0.0f);
    atomicAdd(payoffs, (double)sum);
}

int main()
{
    const int blocks = 32, threads = 128, samples = 100, total = blocks * threads * samples;
    struct Totals {
        unsigned long long hits;
        double payoffs;
    } totals, *d_totals;
    Generator *generators;
    cuda_try(cudaMalloc(&generators, blocks * threads * sizeof(Generator)));
    cuda_try(cudaMalloc(&d_totals, sizeof(Totals)));
    cuda_try(cudaMemset(d_totals, 0, sizeof(Totals)));
    setUp<<<blocks, threads>>>(generators);
    throwDarts<<<blocks, threads>>>(generators, samples, &d_totals->hits);
    priceCall<<<blocks, threads>>>(generators, samples, 0.2f, &d_totals->payoffs);
    cuda_try(cudaGetLastError());
    cuda_try(cudaMemcpy(&totals, d_totals, sizeof totals, cudaMemcpyDeviceToHost));
    cuda_try(cudaFree(generators));
    cuda_try(cudaFree(d_totals));

    double pi = 4.0 * totals.hits / total, price = totals.payoffs / total;
    double black_scholes = 100 * std::erf(0.1 * M_SQRT1_2);
    std::printf("%llu hits of %d: pi is about %.5f\n", totals.hits, total, pi);
    std::printf("the call is worth about %.5f, and exactly %.5f\n", price, black_scholes);
    return std::fabs(pi - M_PI) < 0.01 && std::fabs(price - black_scholes) < 0.1 ? 0 : 1;
}
