/* Kernels and variables, declared in as many ways as possible. Each kernel writes its own number.
 */
#include <cuda_runtime.h>

#define DEFINE_KERNEL(name, number)                                                                \
    __global__ void name(int *out)                                                                 \
    {                                                                                              \
        *out = number;                                                                             \
    }

// __global__ void in_a_comment(int *out) {
__device__ const char text[] = "__global__ void in_a_string(int *out) {";
__device__ const char raw[] = R"x(" __global__ void in_a_raw_string() { )" })x";

#if 0
__global__ void left_out(int *out) { *out = -1; }
#endif

__global__ void plain(int *out);
DEFINE_KERNEL(plain, 1)

extern "C" __global__ void with_c_linkage(int *out)
{
    *out = 2;
}

static void __global__ hidden(int *__restrict__ out, int = 0)
{
    *out = 3;
}

namespace outer::inner
{
DEFINE_KERNEL(nested, 4)
DEFINE_KERNEL(twin, 5)
extern "C" {
__global__ void c_in_a_namespace(int *out)
{
    *out = 6;
}
}
__device__ int counter = 40;
} // namespace outer::inner

namespace other
{
DEFINE_KERNEL(twin, 7)
}

namespace
{
DEFINE_KERNEL(unnamed, 8)
}

__global__ void overloaded(int *out)
{
    *out = 0;
}

__global__ void overloaded(float *out)
{
    *out = 0;
}

/* The C library has a function of this name. */
DEFINE_KERNEL(index, 12)

struct pair {
    int first;
    int second;

    __host__ __device__ bool operator<(const pair &other) const
    {
        return first < other.first;
    }
};

__constant__ int weights[4] = {1, 2, 3, 4}, offset;
static __device__ pair range{5, 6};
__device__ const int fixed = 9;

__global__ void use_variables(int *out)
{
    *out = weights[2] * range.second + offset + fixed + outer::inner::counter++;
}

template <class T, int number = 10>
__global__ void scale(T *out)
{
    *out = static_cast<T>(number + outer::inner::counter++ + offset);
}

template __global__ void scale<int, 11>(int *);
