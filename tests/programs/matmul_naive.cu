// C = A B with one thread an entry, on matrices passed by value as structures.
#include <cuda.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call)                                                                                \
    do {                                                                                           \
        cudaError_t status_ = (call);                                                              \
        if (status_ != cudaSuccess) {                                                              \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cudaGetErrorString(status_));       \
            exit(EXIT_FAILURE);                                                                    \
        }                                                                                          \
    } while (0)

typedef struct {
    int rows, cols;
    float *entries;
} Matrix;

#define AT(m, r, c) ((m).entries[(r) * (m).cols + (c)])

__global__ void multiply(const Matrix A, const Matrix B, Matrix C)
{
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    int col = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < C.rows && col < C.cols) {
        float sum = 0.0f;
        for (int k = 0; k < A.cols; ++k)
            sum += AT(A, row, k) * AT(B, k, col);
        AT(C, row, col) = sum;
    }
}

static Matrix make_matrix(int rows, int cols, int period)
{
    Matrix m = {rows, cols, (float *)malloc(sizeof(float) * rows * cols)};
    for (int i = 0; i < rows * cols; i++)
        m.entries[i] = 0.1f * (i % period);
    return m;
}

static Matrix to_device(Matrix m)
{
    Matrix copy = m;
    size_t size = sizeof(float) * m.rows * m.cols;
    CHECK(cudaMalloc(&copy.entries, size));
    CHECK(cudaMemcpy(copy.entries, m.entries, size, cudaMemcpyHostToDevice));
    return copy;
}

int main()
{
    const int M = 70, K = 90, N = 110;
    Matrix A = make_matrix(M, K, 17), B = make_matrix(K, N, 23), C = make_matrix(M, N, 1);
    Matrix dA = to_device(A), dB = to_device(B), dC = to_device(C);

    dim3 blockDim(16, 16);
    dim3 gridDim((N + blockDim.x - 1) / blockDim.x, (M + blockDim.y - 1) / blockDim.y);
    multiply<<<gridDim, blockDim>>>(dA, dB, dC);
    CHECK(cudaGetLastError());
    CHECK(cudaMemcpy(C.entries, dC.entries, sizeof(float) * M * N, cudaMemcpyDeviceToHost));

    int errors = 0;
    for (int r = 0; r < M; r++)
        for (int c = 0; c < N; c++) {
            double sum = 0;
            for (int k = 0; k < K; k++)
                sum += AT(A, r, k) * AT(B, k, c);
            errors += !(fabs(AT(C, r, c) - sum) < 1e-5 * sum);
        }
    printf("grid %u x %u\n", gridDim.x, gridDim.y);
    printf("corners %f %f, %d errors\n", AT(C, 0, 0), AT(C, M - 1, N - 1), errors);

    CHECK(cudaFree(dA.entries));
    CHECK(cudaFree(dB.entries));
    CHECK(cudaFree(dC.entries));
    free(A.entries);
    free(B.entries);
    free(C.entries);
    return errors != 0;
}
