// Each output is the sum of the inputs within RADIUS. A block keeps its inputs, and a halo on
// either side, in shared memory; the array has ghost cells, so the kernel is given a pointer into
// it.
#include <algorithm>
#include <cstdlib>
#include <iostream>

using namespace std;

#define RADIUS 4
#define BLOCK_SIZE 64
#define N (BLOCK_SIZE * 100)

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

__global__ void window_sum(const int *in, int *out)
{
    __shared__ int window[RADIUS + BLOCK_SIZE + RADIUS];
    int *centre = window + RADIUS + threadIdx.x;
    int i = blockIdx.x * BLOCK_SIZE + threadIdx.x;

    centre[0] = in[i];
    if (threadIdx.x < RADIUS) {
        centre[-RADIUS] = in[i - RADIUS];
        centre[BLOCK_SIZE] = in[i + BLOCK_SIZE];
    }
    __syncthreads();

    int sum = 0;
    for (int d = -RADIUS; d <= RADIUS; d++)
        sum += centre[d];
    out[i] = sum;
}

int main()
{
    const int padded = N + 2 * RADIUS;
    int *in = new int[padded], *out = new int[N];
    int next = 1;
    generate(in, in + padded, [&] { return next = next * 75 % 257; });

    int *d_in, *d_out;
    check(cudaMalloc((void **)&d_in, padded * sizeof(int)));
    check(cudaMalloc((void **)&d_out, N * sizeof(int)));
    check(cudaMemcpy(d_in, in, padded * sizeof(int), cudaMemcpyHostToDevice));
    window_sum<<<N / BLOCK_SIZE, BLOCK_SIZE>>>(d_in + RADIUS, d_out);
    check(cudaGetLastError());
    check(cudaMemcpy(out, d_out, N * sizeof(int), cudaMemcpyDeviceToHost));

    bool ok = true;
    int largest = 0;
    for (int i = 0; i < N; i++) {
        int sum = 0;
        for (int d = 0; d <= 2 * RADIUS; d++)
            sum += in[i + d];
        ok = ok && out[i] == sum;
        largest = max(largest, out[i]);
    }
    cout << "across a block's edge: " << out[BLOCK_SIZE - 1] << " " << out[BLOCK_SIZE] << endl;
    cout << "largest: " << largest << endl << (ok ? "PASSED" : "FAILED") << endl;

    check(cudaFree(d_in));
    check(cudaFree(d_out));
    delete[] in;
    delete[] out;
    return !ok;
}
