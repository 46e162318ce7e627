// y = A x for A in compressed rows, with a thread a row and then with a warp a row.
#include <math.h>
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

#define ROWS 1501
#define LONGEST 70

extern "C" __global__ void spmv_scalar(int rows, const int *start, const int *column,
                                       const double *value, const double *x, double *y)
{
    int row = blockDim.x * blockIdx.x + threadIdx.x;
    if (row < rows) {
        double sum = 0.0;
        for (int k = start[row]; k < start[row + 1]; k++)
            sum = fma(value[k], __ldg(&x[column[k]]), sum);
        y[row] = sum;
    }
}

static __global__ void spmv_vector(int rows, const int *start, const int *column,
                                   const double *value, const double *x, double *y)
{
    int row = blockIdx.x * blockDim.y + threadIdx.y, lane = threadIdx.x;
    // A warp shares its row, so it leaves or shuffles as a whole.
    if (row >= rows)
        return;
    double sum = 0.0;
    for (int k = start[row] + lane; k < start[row + 1]; k += 32)
        sum += value[k] * x[column[k]];
    for (int offset = 16; offset; offset /= 2)
        sum += __shfl_down_sync(0xffffffff, sum, offset);
    if (!lane)
        y[row] = sum;
}

static void *on_device(const void *host, size_t bytes)
{
    void *device;
    gpuCheck(cudaMalloc(&device, bytes));
    gpuCheck(cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice));
    return device;
}

static int start[ROWS + 1], column[ROWS * LONGEST];
static double value[ROWS * LONGEST], x[ROWS], y[2][ROWS], expected[ROWS];

int main(void)
{
    int entries = 0, wrong = 0;
    for (int i = 0; i < ROWS; i++)
        x[i] = 2 + sin(i);
    for (int i = 0; i < ROWS; start[++i] = entries)
        for (int k = 0; k < i * 13 % LONGEST; k++, entries++) {
            column[entries] = (i + 17 * k) % ROWS;
            value[entries] = 1.0 / (k + 1);
            expected[i] += value[entries] * x[column[entries]];
        }

    int *d_start = (int *)on_device(start, sizeof start);
    int *d_column = (int *)on_device(column, entries * sizeof(int));
    double *d_value = (double *)on_device(value, entries * sizeof(double));
    double *d_x = (double *)on_device(x, sizeof x), *d_y = (double *)on_device(y, sizeof y);
    spmv_scalar<<<(int)ceil(ROWS / 128.0), 128>>>(ROWS, d_start, d_column, d_value, d_x, d_y);
    spmv_vector<<<ceil(ROWS / 4.0), dim3(32, 4)>>>(ROWS, d_start, d_column, d_value, d_x,
                                                   d_y + ROWS);
    gpuCheck(cudaGetLastError());
    gpuCheck(cudaMemcpy(y, d_y, sizeof y, cudaMemcpyDeviceToHost));

    printf("%d entries\n", entries);
    for (int k = 0; k < 2; k++) {
        double squares = 0;
        for (int i = 0; i < ROWS; i++) {
            squares += y[k][i] * y[k][i];
            wrong += !(fabs(y[k][i] - expected[i]) < 1e-12);
        }
        printf("%s: norm %.8e\n", k ? "vector" : "scalar", sqrt(squares));
    }
    void *all[] = {d_start, d_column, d_value, d_x, d_y};
    for (int k = 0; k < 5; k++)
        gpuCheck(cudaFree(all[k]));
    return wrong != 0;
}
