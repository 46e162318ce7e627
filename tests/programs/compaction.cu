// Keep the primes, in order. Blocks count theirs, the host scans the counts, and a ballot gives
// each kept number its place within its warp.
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

__host__ __device__ bool is_prime(int n)
{
    for (int d = 2; d * d <= n; d++)
        if (n % d == 0)
            return false;
    return n > 1;
}

__global__ void count_kept(const int *in, int n, int *counts)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int kept = __syncthreads_count(i < n && is_prime(in[i]));
    if (threadIdx.x == 0)
        counts[blockIdx.x] = kept;
}

__global__ void scatter_kept(const int *in, int n, const int *starts, int *out)
{
    __shared__ int warp_counts[32];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned lane = threadIdx.x & 31, warp = threadIdx.x >> 5;
    bool keep = i < n && is_prime(in[i]);
    unsigned votes = __ballot_sync(~0u, keep);
    if (lane == 0)
        warp_counts[warp] = __popc(votes);
    __syncthreads();
    if (!keep)
        return;
    int place = starts[blockIdx.x] + __popc(votes & ((1u << lane) - 1));
    for (unsigned w = 0; w < warp; w++)
        place += warp_counts[w];
    out[place] = in[i];
}

int main()
{
    const int n = 30000, threads = 192, blocks = (n + threads - 1) / threads;
    std::vector<int> numbers(n), starts(blocks + 1), expected;
    std::iota(numbers.begin(), numbers.end(), 0);
    for (int number : numbers)
        if (is_prime(number))
            expected.push_back(number);

    int *in, *counts, *out;
    check(cudaMalloc(&in, n * sizeof(int)));
    check(cudaMalloc(&counts, blocks * sizeof(int)));
    check(cudaMemcpy(in, numbers.data(), n * sizeof(int), cudaMemcpyHostToDevice));
    count_kept<<<blocks, threads>>>(in, n, counts);
    check(cudaGetLastError());
    check(cudaMemcpy(&starts[1], counts, blocks * sizeof(int), cudaMemcpyDeviceToHost));
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    check(cudaMemcpy(counts, &starts[0], blocks * sizeof(int), cudaMemcpyHostToDevice));

    std::vector<int> primes(starts.back());
    check(cudaMalloc(&out, primes.size() * sizeof(int)));
    scatter_kept<<<blocks, threads>>>(in, n, counts, out);
    check(cudaGetLastError());
    check(cudaMemcpy(primes.data(), out, primes.size() * sizeof(int), cudaMemcpyDeviceToHost));
    for (int *pointer : {in, counts, out})
        check(cudaFree(pointer));

    std::cout << primes.size() << " primes below " << n << '\n';
    std::cout << "the 1000th is " << primes.at(999) << ", the last " << primes.back() << '\n';
    return primes == expected ? 0 : 1;
}
