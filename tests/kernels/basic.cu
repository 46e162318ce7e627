/* Kernels for the tests of launches, memory, streams and recordings. */
#include <stdint.h>

struct particle {
    double mass;
    char kind;
    float speed[3];
};

enum class colour : unsigned char { red, green };

__global__ void add(int n, const double *a, const double *b, double *sum)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] = a[i] + b[i];
}

/* to = 3 to + from + offset, in wrapping arithmetic, so that any two orders differ. */
__global__ void mix(int n, unsigned offset, const unsigned *from, unsigned *to)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        to[i] = 3 * to[i] + from[i] + offset;
}

__global__ void take_numbers(double *out, signed char tiny, float single, unsigned short small,
                             int64_t large, bool flag, uint64_t huge, colour hue, double wide)
{
    const double all[] = {double(tiny), single,       double(small),    double(large),
                          double(flag), double(huge), double(int(hue)), wide};
    for (int i = 0; i < 8; i++)
        out[i] = all[i];
}

enum suit { clubs, hearts, spades };

__global__ void take_enums(const colour *hues, suit *suits)
{
    suits[0] = hues[0] == colour::green ? spades : hearts;
}

__global__ void take_structs(char tag, particle one, float4 four, const particle *many, double *out)
{
    out[0] = tag + one.mass + one.kind + one.speed[2] + four.w + many[1].speed[1];
}

__global__ void take_pointers(const float grid[2][3], const void *anything, const char *text,
                              float4 *vectors, const double2 *pairs)
{
    vectors->x = grid[1][2] + float((anything == nullptr) + text[0]) + float(pairs->y);
}

__global__ void nothing()
{
}

/* Keeps a GPU busy for a while. Elsewhere time does not matter, since sim runs nothing early. */
__global__ void dawdle(long long cycles)
{
#ifndef AMBI_ON_HOST
    for (long long end = clock64() + cycles; clock64() < end;) {
    }
#endif
    (void)cycles;
}

__global__ void __launch_bounds__(64 * 2, 1) bounded(int *out)
{
    *out = 1;
}

/* Reverses 256 numbers through 1 KiB of static shared memory and the end of the dynamic. */
__global__ void reverse(int dynamic_bytes, int *numbers)
{
    __shared__ int first[200], second[56];
    extern __shared__ int dynamic[];
    unsigned t = threadIdx.x;
    int *tail = dynamic + dynamic_bytes / sizeof(int) - 256;
    (t < 200 ? first[t] : second[t - 200]) = numbers[t];
    __syncthreads();
    tail[255 - t] = t < 200 ? first[t] : second[t - 200];
    __syncthreads();
    numbers[t] = tail[t];
}
