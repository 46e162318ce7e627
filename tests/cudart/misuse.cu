/* Misuses of the runtime. A line that the checker must report says how; it must report no other. */
#include <stdlib.h>

enum { BYTES = 256 };

__constant__ int weights[4];

__global__ void nothing()
{
}

static char host[4 * BYTES];

static void frees()
{
    char *plain, *pinned;
    cudaMalloc(&plain, BYTES);
    cudaMallocHost(&pinned, BYTES);
    cudaFree(plain + 1); // error: not the start
    cudaFree(pinned);    // error: needs cudaFreeHost
    cudaFreeHost(plain); // error: needs cudaFree
    cudaFree(host);      // error: not from the CUDA runtime
    cudaFree(plain);
    cudaFree(plain); // error: double free
    cudaFreeHost(pinned);
}

static void copies(char *plain)
{
    char small[8] = "";
    cudaMemcpy(host, plain, BYTES, cudaMemcpyDeviceToHost);            // error: nothing wrote
    cudaMemcpy(plain, host, BYTES + 1, cudaMemcpyHostToDevice);        // error: too long
    cudaMemcpy(plain, small, BYTES, cudaMemcpyHostToDevice);           // error: too long
    cudaMemcpy2D(plain, 128, host, 16, 16, 3, cudaMemcpyHostToDevice); // error: too long
    cudaMemcpyToSymbol(weights, host, 17);                             // error: too long
    cudaMemset(plain + 1, 0, BYTES);                                   // error: too long
    cudaMemset(host, 0, BYTES);                                        // error: host pointer
    cudaMemcpy(plain, host, BYTES, cudaMemcpyDeviceToHost);            // error: wrong direction
    cudaMemcpyToSymbol(weights, host, 16, 0, cudaMemcpyDeviceToHost);  // error: wrong direction
    cudaMemcpy(plain, host, BYTES, cudaMemcpyHostToDevice);
    cudaMemcpy(plain, plain + 8, 8, cudaMemcpyHostToDevice); // warning: wrong direction
}

static void errors_that_are_seen()
{
    if (cudaSetDevice(9) == cudaSuccess)
        abort();
    cudaSetDevice(8);
    if (cudaPeekAtLastError() == cudaSuccess)
        abort();
    nothing<<<0, 1>>>();
    if (cudaGetLastError() == cudaSuccess)
        abort();
}

static void errors_that_are_not()
{
    char *huge;
    cudaMalloc(&huge, (size_t)1 << 50); // warning: never looked at
    nothing<<<1, 1025>>>();             // warning: 1024 threads
}

int main()
{
    char *plain;
    cudaMalloc(&plain, BYTES); // warning: leak
    frees();
    copies(plain);
    errors_that_are_seen();
    errors_that_are_not();
    cudaDeviceReset();
}
