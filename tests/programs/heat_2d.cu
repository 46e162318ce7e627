// Explicit steps of the heat equation on a plate with one hot edge, in pitched memory.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call)                                                                                \
    do {                                                                                           \
        cudaError_t status_ = (call);                                                              \
        if (status_ != cudaSuccess) {                                                              \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cudaGetErrorString(status_));       \
            exit(EXIT_FAILURE);                                                                    \
        }                                                                                          \
    } while (0)

#define NX 75
#define NY 50
#define STEPS 60
#define ALPHA 0.2f

__device__ float *row_of(float *plate, size_t pitch, int y)
{
    return (float *)((char *)plate + y * pitch);
}

__global__ void diffuse(float *next, float *now, size_t pitch)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < 1 || x >= NX - 1 || y < 1 || y >= NY - 1)
        return;
    const float *row = row_of(now, pitch, y);
    float around =
        row[x - 1] + row[x + 1] + row_of(now, pitch, y - 1)[x] + row_of(now, pitch, y + 1)[x];
    row_of(next, pitch, y)[x] = row[x] + ALPHA * (around - 4 * row[x]);
}

static float plate[NY][NX], old[NY][NX], result[NY][NX];

static void diffuse_on_host(void)
{
    memcpy(old, plate, sizeof plate);
    for (int y = 1; y < NY - 1; y++)
        for (int x = 1; x < NX - 1; x++)
            plate[y][x] += ALPHA * (old[y][x - 1] + old[y][x + 1] + old[y - 1][x] + old[y + 1][x] -
                                    4 * old[y][x]);
}

int main(void)
{
    for (int y = 0; y < NY; y++)
        for (int x = 0; x < NX; x++)
            plate[y][x] = y == 0 ? 100.0f : 20.0f;

    const size_t width = NX * sizeof(float);
    size_t pitch;
    float *now, *next;
    CHECK(cudaMallocPitch((void **)&now, &pitch, width, NY));
    CHECK(cudaMallocPitch((void **)&next, &pitch, width, NY));
    CHECK(cudaMemcpy2D(now, pitch, plate, width, width, NY, cudaMemcpyHostToDevice));
    CHECK(cudaMemcpy2D(next, pitch, now, pitch, width, NY, cudaMemcpyDeviceToDevice));

    dim3 threads(32, 8), blocks((NX + 31) / 32, (NY + 7) / 8);
    for (int step = 0; step < STEPS; step++) {
        diffuse<<<blocks, threads>>>(next, now, pitch);
        CHECK(cudaGetLastError());
        float *swap = now;
        now = next;
        next = swap;
        diffuse_on_host();
    }
    CHECK(cudaMemcpy2D(result, width, now, pitch, width, NY, cudaMemcpyDeviceToHost));
    CHECK(cudaFree(now));
    CHECK(cudaFree(next));

    int wrong = 0;
    for (int y = 0; y < NY; y++)
        for (int x = 0; x < NX; x++)
            wrong += !(fabsf(result[y][x] - plate[y][x]) < 1e-3f);
    for (int y = 1; y <= 16; y *= 2)
        printf("depth %2d: %.4f degrees\n", y, result[y][NX / 2]);
    return wrong != 0;
}
