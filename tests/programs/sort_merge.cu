// A merge sort in which each key finds its own place, by a binary search of the neighbouring run.
// The occupancy API chooses the block size.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

// Counts the keys less than key, or with ties those not greater, which keeps the merge stable.
__device__ int rankIn(const long long *run, int length, long long key, bool ties)
{
    int low = 0, high = length;
    while (low < high) {
        int middle = (low + high) / 2;
        if (run[middle] < key || (ties && run[middle] == key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

__global__ void mergeRuns(const long long *source, long long *target, int n, int width)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        int run = i / width, other = min((run ^ 1) * width, n);
        int rank = rankIn(source + other, min(width, n - other), source[i], run & 1);
        target[(run & ~1) * width + i % width + rank] = source[i];
    }
}

int main()
{
    int devices = 0, minGridSize = 0, blockSize = 0, activeBlocks = 0;
    cudaDeviceProp properties;
    check(cudaGetDeviceCount(&devices));
    check(cudaGetDeviceProperties(&properties, 0));
    check(cudaOccupancyMaxPotentialBlockSize(&minGridSize, &blockSize, mergeRuns, 0, 0));
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&activeBlocks, mergeRuns, blockSize, 0));
    double occupancy = double(activeBlocks * blockSize) / properties.maxThreadsPerMultiProcessor;
    bool sensible = devices > 0 && minGridSize > 0 && blockSize <= properties.maxThreadsPerBlock &&
                    blockSize % properties.warpSize == 0 && occupancy > 0 && occupancy <= 1;
    std::cout << "the suggested launch is sensible: " << std::boolalpha << sensible << '\n';

    const int n = 10007;
    std::vector<long long> keys(n), sorted(n);
    long long state = 1;
    for (auto &key : keys)
        key = (state = state * 48271 % 2147483647) % 5000 * 1000000007 - 77;

    long long *source, *target;
    check(cudaMalloc(&source, n * sizeof(long long)));
    check(cudaMalloc(&target, n * sizeof(long long)));
    check(cudaMemcpy(source, keys.data(), n * sizeof(long long), cudaMemcpyHostToDevice));
    for (int width = 1; width < n; width *= 2, std::swap(source, target))
        mergeRuns<<<(n + blockSize - 1) / blockSize, blockSize>>>(source, target, n, width);
    check(cudaGetLastError());
    check(cudaMemcpy(sorted.data(), source, n * sizeof(long long), cudaMemcpyDeviceToHost));
    check(cudaFree(source));
    check(cudaFree(target));

    std::cout << "quartiles:";
    for (int q = 0; q <= 4; q++)
        std::cout << ' ' << sorted[q * (n - 1) / 4];
    std::cout << std::endl;
    std::sort(keys.begin(), keys.end());
    return sensible && sorted == keys ? 0 : 1;
}
