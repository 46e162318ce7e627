/* Whole warps call warp operations with masks that leave lanes out. CUDA does not define that.
 * Exits with 0 if those lanes take part, as they do on an H100. */
#include <stdio.h>

enum { THREADS = 64, RESULTS = 4 };

__global__ void operate(unsigned mask, unsigned (*out)[THREADS])
{
    unsigned lane = threadIdx.x % 32, sum = lane;
    out[0][threadIdx.x] = __ballot_sync(mask, lane % 2);
    out[1][threadIdx.x] = __any_sync(mask, lane == 31);
    out[2][threadIdx.x] = __shfl_sync(mask, lane, 31 - lane);
    for (int flip = 16; flip > 0; flip /= 2)
        sum += __shfl_xor_sync(mask, sum, flip);
    out[3][threadIdx.x] = sum;
}

int main()
{
    unsigned(*out)[THREADS], masks[] = {0x0fffffff, 0xffff0000, 1, 0};
    int wrong = 0;
    cudaMallocManaged(&out, RESULTS * sizeof *out);
    for (unsigned mask : masks) {
        operate<<<1, THREADS>>>(mask, out);
        if (cudaDeviceSynchronize() != cudaSuccess)
            return 2;
        for (unsigned i = 0; i < THREADS; i++) {
            unsigned expected[RESULTS] = {0xaaaaaaaa, 1, 31 - i % 32, 31 * 32 / 2};
            for (int k = 0; k < RESULTS; k++)
                if (out[k][i] != expected[k] && wrong++ < 20)
                    printf("mask %#x, result %d, thread %u: %#x\n", mask, k, i, out[k][i]);
        }
    }
    cudaFree(out);
    return wrong > 0;
}
