// Thrust's containers and algorithms around a kernel of our own: the gaps between sorted keys.
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/functional.h>
#include <thrust/host_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include <algorithm>
#include <iostream>

struct scramble {
    const unsigned modulus;
    explicit scramble(unsigned m) : modulus(m)
    {
    }
    __host__ __device__ int operator()(int i) const
    {
        unsigned h = i * 2654435761u;
        return (h ^ h >> 15) % modulus;
    }
};

__global__ void gaps_between(const int *sorted, int *gaps, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        gaps[i] = sorted[i] - (i > 0 ? sorted[i - 1] : 0);
}

int main()
{
    const int n = 10000;
    const scramble hash(100000);
    thrust::device_vector<int> keys(n), gaps(n);
    thrust::sequence(keys.begin(), keys.end(), 1);
    thrust::transform(keys.begin(), keys.end(), keys.begin(), hash);
    thrust::sort(keys.begin(), keys.end());

    gaps_between<<<(n + 255) / 256, 256>>>(thrust::raw_pointer_cast(keys.data()),
                                           thrust::raw_pointer_cast(&gaps[0]), n);
    if (cudaError_t error = cudaGetLastError()) {
        std::cerr << cudaGetErrorString(error) << std::endl;
        return 1;
    }

    int total = thrust::reduce(gaps.begin(), gaps.end(), 0, thrust::plus<int>());
    int widest = thrust::reduce(gaps.begin(), gaps.end(), 0, thrust::maximum<int>());
    std::cout << "median key " << keys[n / 2] << '\n';
    std::cout << "the gaps sum to " << total << ", and the widest is " << widest << '\n';
    std::cout << thrust::count(gaps.begin(), gaps.end(), 0) << " keys repeat\n";

    // Scanning the gaps gives the sorted keys again.
    thrust::inclusive_scan(gaps.begin(), gaps.end(), gaps.begin());
    thrust::host_vector<int> rebuilt = gaps, expected(n);
    for (int i = 0; i < n; i++)
        expected[i] = hash(i + 1);
    std::sort(expected.begin(), expected.end());
    return rebuilt == expected && total == expected.back() ? 0 : 1;
}
