// The Mandelbrot set as text. The iteration is chaotic, so it is done in fixed point, where every
// machine rounds alike.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define gpuCheck(result) gpuReport((result), __LINE__)
inline void gpuReport(cudaError_t code, int line)
{
    if (code != cudaSuccess) {
        fprintf(stderr, "CUDA error %d at line %d\n", (int)code, line);
        exit(code);
    }
}

const int WIDTH = 256, HEIGHT = 192, LIMIT = 100;
const int FRACTION = 24;
const int64_t ONE = (int64_t)1 << FRACTION;

struct Complex {
    int64_t re, im;

    __host__ __device__ Complex(int64_t re, int64_t im) : re(re), im(im)
    {
    }
    __host__ __device__ Complex operator*(const Complex &z) const
    {
        return Complex((re * z.re - im * z.im) / ONE, (re * z.im + im * z.re) / ONE);
    }
    __host__ __device__ Complex operator+(const Complex &z) const
    {
        return Complex(re + z.re, im + z.im);
    }
    __host__ __device__ bool escaped() const
    {
        return re * re + im * im > 4 * ONE * ONE;
    }
};

__host__ __device__ int escapeTime(int x, int y)
{
    Complex c(3 * ONE * x / WIDTH - 9 * ONE / 4, 5 * ONE * y / (2 * HEIGHT) - 5 * ONE / 4), z(0, 0);
    int steps = 0;
    while (steps < LIMIT && !z.escaped()) {
        z = z * z + c;
        steps++;
    }
    return steps;
}

__global__ void render(unsigned char (*image)[WIDTH])
{
    int x = threadIdx.x + blockIdx.x * blockDim.x;
    int y = threadIdx.y + blockIdx.y * blockDim.y;
    image[y][x] = escapeTime(x, y);
}

int main()
{
    static unsigned char image[HEIGHT][WIDTH];
    unsigned char(*d_image)[WIDTH];
    gpuCheck(cudaMalloc(&d_image, sizeof image));
    dim3 block = dim3(8, 8);
    dim3 grid = dim3(WIDTH / block.x, HEIGHT / block.y);
    render<<<grid, block>>>(d_image);
    gpuCheck(cudaGetLastError());
    gpuCheck(cudaMemcpy(image, d_image, sizeof image, cudaMemcpyDeviceToHost));
    gpuCheck(cudaFree(d_image));

    for (int y = 16; y < HEIGHT; y += 16) {
        for (int x = 0; x < WIDTH; x += 5)
            putchar(image[y][x] == LIMIT ? '#' : image[y][x] > 5 ? '*' : '_');
        putchar('\n');
    }
    long steps = 0, inside = 0, wrong = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            steps += image[y][x];
            inside += image[y][x] == LIMIT;
            wrong += image[y][x] != escapeTime(x, y);
        }
    printf("%ld points inside, %ld steps in all\n", inside, steps);
    return wrong != 0;
}
