/* Every way to write a launch. Only a wrong total is printed, with its line. */
#include "launches.cuh"

#include <cstddef>
#include <stdio.h>
#include <string.h>
#include <vector>

// clang-format off

static int *total;

static void expect(int wanted, int line)
{
    cudaError_t error = cudaDeviceSynchronize();
    if (error != cudaSuccess || cudaGetLastError() != cudaSuccess || *total != wanted)
        printf("line %d: %d, and not %d; %s\n", line, *total, wanted, cudaGetErrorName(error));
    *total = 0;
}
#define EXPECT(wanted) expect(wanted, __LINE__)

__global__ void add(int *to, int amount = 1) { atomicAdd(to, amount); }
__global__ void overloaded(int *to, int) { *to = 1; }
__global__ void overloaded(int *to, double) { *to = 2; }
__global__ void own_line(int *to) { *to = __LINE__; }
__global__ void own_name(int *to) { *to = sizeof __func__; }
__global__ void declared_first(int *to);
extern "C" __global__ void __launch_bounds__(64) bounded(int *to) { atomicAdd(to, 1); }

template <class T, int N = 1> __global__ void sized(int *to, T = T()) { *to = N * sizeof(T); }
template <> __global__ void sized<char, 9>(int *to, char) { *to = -9; }
template <class... T> __global__ void sum(int *to, T... values) { *to = (values + ... + 0); }
template <class F> __global__ void apply(int *to, F function) { atomicAdd(to, function(2)); }
template <class T> struct box { T held; };

namespace outer { namespace inner { __global__ void add(int *to) { atomicAdd(to, 10); } } }
namespace { static __global__ void hidden(int *to) { *to = 7; } }

__global__ void counts_down(int *to, int left)
{
    for (; left > 0; left--)
        atomicAdd(to, 1);
}

__global__ void uses_bytes(int *to)
{
    extern __shared__ int row[];
    row[threadIdx.x] = threadIdx.x;
    __syncthreads();
    atomicAdd(to, row[blockDim.x - 1 - threadIdx.x]);
}

__global__ void whole_indices(int *to)
{
    auto own = threadIdx;
    dim3 size = blockDim, grid(gridDim);
    if (own.y == 1 and blockIdx.x == 0 && ::threadIdx.x == 0)
        *to = size.x * 100 + size.y * 10 + grid.x;
}

__constant__ int weights[(2 + 1)];
__device__ int first_value(3);
int list[(1)]{3};
__global__ void reads_constant(int *to) { *to = weights[2]; }

struct counted {
    static int living;
    int value = 5;
    counted() { living++; }
    counted(const counted &) { living++; }
    ~counted() { living--; }
};
int counted::living = 0;
__global__ void takes_object(int *to, counted object) { atomicAdd(to, object.value++); }

template <class T> int operator<<(box<T> from, int) { return from.held; }
struct table {
    void (*kernel)(int *, int) = add;
    friend int operator<< <>(box<int>, int);
};

#define LAUNCH(kernel, ...) kernel<<<2, 3>>>(__VA_ARGS__)
#define CONFIGURED(blocks) <<<blocks, 1>>>

static int blocks_after_a_launch()
{
    add<<<1, 5>>>(total);
    return 2;
}

static void names()
{
    add<<<2, 3>>>(total); EXPECT(6);
    ::add<<<1, 1>>>(total, 2L); EXPECT(2);
    outer::inner::add<<<1, 2>>>(total); EXPECT(20);
    hidden<<<1, 1>>>(total); EXPECT(7);
    overloaded<<<1, 1>>>(total, 1); EXPECT(1);
    overloaded<<<1, 1>>>(total, 1.0); EXPECT(2);
    declared_first<<<1, 1>>>(total); EXPECT(8);
    own_name<<<1, 1>>>(total); EXPECT(9);
    void (*pointers[])(int *, int) = {add};
    table object, *pointer = &object;
    pointers[0]<<<1, 2>>>(total, 3); EXPECT(6);
    if (pointer) (*pointers[0])<<<1, 2>>>(total, 4); EXPECT(8);
    object.kernel<<<1, 2>>>(total, 5); EXPECT(10);
    pointer->kernel<<<1, 2>>>(total, 6); EXPECT(12);
}

static void templates()
{
    sized<double><<<1, 1>>>(total); EXPECT(8);
    sized<<<1, 1>>>(total, 'c'); EXPECT(1);
    sized<char, 9><<<1, 1>>>(total); EXPECT(-9);
    sized<char, 1 << 4><<<1, 1>>>(total); EXPECT(16);
    sized<char, (32 >> 2)><<<1, 1>>>(total); EXPECT(8);
    sized<box<box<short>>><<<1, 1>>>(total); EXPECT(2);
    sum<<<1, 1>>>(total, 1, 2L, '\3'); EXPECT(6);
    int factor = 3;
    apply<<<1, 2>>>(total, [=] __device__(int x) { return factor * x + threadIdx.x; }); EXPECT(13);
    launch_in_header<short>(total); EXPECT(8);
}

static void configurations()
{
    int n = 64;
    add<<<n >> 4, 1 << 2>>>(total); EXPECT(16);
    add<<<n > 2 ? 2 : n, n >> 5>>>(total); EXPECT(4);
    add<<<std::vector<std::vector<int>>(3).size(), dim3(2, 2)>>>(total); EXPECT(12);
    add<<<{2, 2}, {1, 3}>>>(total); EXPECT(12);
    add << <2, 2 >> > (total); EXPECT(4);
    add
        <<<1, /* >>> */
           2  // <<<
        >>>
        (total);
    own_line<<<1, 1>>>(total); EXPECT(25);
    LAUNCH(add, total, 2); EXPECT(12);
    add CONFIGURED(3) (total); EXPECT(3);
    add<<<blocks_after_a_launch(), 1>>>(total, blocks_after_a_launch()); EXPECT(14);
    uses_bytes<<<1, 8, 8 * sizeof(int), 0>>>(total); EXPECT(28);
    dim3 gridDim(4), blockDim(3, 2);
    whole_indices<<<gridDim.x, blockDim>>>(total); EXPECT(324);
}

static void statements()
{
    for (int i = 0; i < 3; i++) if (i == 1) add<<<1, 1>>>(total); else add<<<1, 2>>>(total);
    EXPECT(5);
    [] { return add<<<1, 4>>>(total); }(); EXPECT(4);
    counts_down<<<2, 2>>>(total, 3); EXPECT(12);
    takes_object<<<2, 2>>>(total, counted()); EXPECT(20);
    *total = counted::living; EXPECT(0);
    *total = strlen("add<<<1, 1>>>(total) __global__" R"(k<<<"1">>>())"); EXPECT(43);
    cudaMemcpyToSymbol(weights, list, sizeof list, 2 * sizeof(int));
    reads_constant<<<1, 1>>>(total); EXPECT(3);
    int amount = 4;
    void *arguments[] = {&total, &amount};
    cudaLaunchKernel((void *)add, 2, 2, arguments, 0, 0); EXPECT(16);
    cudaFuncAttributes limits;
    void *untyped = (void *)bounded;
    cudaFuncGetAttributes(&limits, untyped);
    *total = limits.maxThreadsPerBlock; EXPECT(64);
    cudaFuncGetAttributes(&limits, takes_object);
    *total = counted::living; EXPECT(0);
    cudaMemcpyFromSymbol(total, first_value, sizeof *total); EXPECT(3);
    bounded<<<1, 64>>>(total); EXPECT(64);
    bounded<<<1, 65>>>(total);
    *total = cudaGetLastError() != cudaSuccess; EXPECT(1);
}

__global__ void declared_first(int *to) { *to = 8; }

int main()
{
    cudaMallocManaged(&total, sizeof *total);
    *total = 0;
    names();
    templates();
    configurations();
    statements();
    cudaFree(total);
    puts("done");
}
