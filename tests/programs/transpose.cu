// A transpose through a shared tile, so that reads and writes both run along rows. The extra column
// keeps a tile's columns in different banks.
#include <assert.h>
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

#define TILE 32
#define ROWS_PER_PASS 8
#define DIV_UP(a, b) (((a) + (b)-1) / (b))
#define LAUNCH(kernel, grid, block, ...)                                                           \
    do {                                                                                           \
        kernel<<<grid, block>>>(__VA_ARGS__);                                                      \
        gpuCheck(cudaGetLastError());                                                              \
    } while (0)

__global__ void transpose(float *out, const float *in, int width, int height)
{
    __shared__ float tile[TILE][TILE + 1];
    assert(blockDim.x == TILE && blockDim.y == ROWS_PER_PASS);
    int left = blockIdx.x * TILE, top = blockIdx.y * TILE;

    for (int r = threadIdx.y; r < TILE; r += ROWS_PER_PASS)
        if (top + r < height && left + threadIdx.x < width)
            tile[r][threadIdx.x] = in[(top + r) * width + left + threadIdx.x];
    __syncthreads();
    for (int c = threadIdx.y; c < TILE; c += ROWS_PER_PASS)
        if (left + c < width && top + threadIdx.x < height)
            out[(left + c) * height + top + threadIdx.x] = tile[threadIdx.x][c];
}

int main()
{
    const int width = 300, height = 170;
    const size_t size = width * height * sizeof(float);
    float *matrix = (float *)malloc(size), *result = (float *)malloc(size);
    for (int i = 0; i < width * height; i++)
        matrix[i] = i + 0.5f;

    float *d_in, *d_out;
    gpuCheck(cudaMalloc(&d_in, size));
    gpuCheck(cudaMalloc(&d_out, size));
    gpuCheck(cudaMemcpy(d_in, matrix, size, cudaMemcpyHostToDevice));
    dim3 grid, block(TILE, ROWS_PER_PASS);
    grid.x = DIV_UP(width, TILE);
    grid.y = DIV_UP(height, TILE);
    LAUNCH(transpose, grid, block, d_out, d_in, width, height);
    gpuCheck(cudaMemcpy(result, d_out, size, cudaMemcpyDeviceToHost));

    int mismatches = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            mismatches += result[x * height + y] != matrix[y * width + x];
    for (int r = 0; r < 3; r++)
        printf("%8.1f %8.1f %8.1f\n", result[r * height], result[r * height + 1],
               result[r * height + 2]);
    printf("%d mismatches\n", mismatches);

    gpuCheck(cudaFree(d_in));
    gpuCheck(cudaFree(d_out));
    free(matrix);
    free(result);
    return mismatches != 0;
}
