// Chunks are copied in, transformed and copied out on streams of their own, after an event says
// that their table is ready. A host function at the end of each stream sums its chunk.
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

const int nStreams = 4, chunk = 8192, n = nStreams * chunk, tableSize = 64;

struct Job {
    const float *values;
    double sum;
};

__global__ void fillTable(float *table)
{
    table[threadIdx.x] = 2.0f + cosf(0.1f * threadIdx.x);
}

__global__ void transform(float *data, const float *table, int offset)
{
    int i = offset + blockIdx.x * blockDim.x + threadIdx.x;
    data[i] = sqrtf(data[i]) * table[i % tableSize];
}

static void CUDART_CB sumChunk(void *userData)
{
    Job *job = (Job *)userData;
    for (int i = 0; i < chunk; i++)
        job->sum += job->values[i];
}

int main()
{
    float *input, *output, *data, *table;
    CHECK(cudaMallocHost((void **)&input, n * sizeof(float)));
    CHECK(cudaHostAlloc((void **)&output, n * sizeof(float), cudaHostAllocDefault));
    CHECK(cudaMalloc((void **)&data, n * sizeof(float)));
    CHECK(cudaMalloc((void **)&table, tableSize * sizeof(float)));
    for (int i = 0; i < n; i++)
        input[i] = i + 1.0f;

    cudaStream_t stream[nStreams];
    cudaEvent_t start, stop, ready;
    for (int s = 0; s < nStreams; s++)
        CHECK(cudaStreamCreateWithFlags(&stream[s], cudaStreamNonBlocking));
    CHECK(cudaEventCreate(&start));
    CHECK(cudaEventCreate(&stop));
    CHECK(cudaEventCreateWithFlags(&ready, cudaEventDisableTiming));

    CHECK(cudaEventRecord(start));
    fillTable<<<1, tableSize, 0, stream[0]>>>(table);
    CHECK(cudaEventRecord(ready, stream[0]));
    Job jobs[nStreams];
    for (int s = 0; s < nStreams; s++) {
        const int at = s * chunk, bytes = chunk * sizeof(float);
        jobs[s] = {&output[at], 0.0};
        CHECK(cudaMemcpyAsync(&data[at], &input[at], bytes, cudaMemcpyHostToDevice, stream[s]));
        CHECK(cudaStreamWaitEvent(stream[s], ready, 0));
        transform<<<chunk / 256, 256, 0, stream[s]>>>(data, table, at);
        CHECK(cudaGetLastError());
        CHECK(cudaMemcpyAsync(&output[at], &data[at], bytes, cudaMemcpyDeviceToHost, stream[s]));
        CHECK(cudaLaunchHostFunc(stream[s], sumChunk, &jobs[s]));
    }

    int failures = 0;
    for (int s = 0; s < nStreams; s++) {
        CHECK(cudaStreamSynchronize(stream[s]));
        CHECK(cudaStreamDestroy(stream[s]));
        double expected = 0;
        for (int i = s * chunk; i < (s + 1) * chunk; i++)
            expected += sqrt(i + 1.0) * (2 + cos(0.1 * (i % tableSize)));
        printf("stream %d: sum %.2f\n", s, jobs[s].sum);
        failures += !(fabs(jobs[s].sum - expected) < 1e-5 * expected);
    }
    float milliseconds = -1;
    CHECK(cudaEventRecord(stop, 0));
    CHECK(cudaEventSynchronize(stop));
    CHECK(cudaEventElapsedTime(&milliseconds, start, stop));

    CHECK(cudaEventDestroy(start));
    CHECK(cudaEventDestroy(stop));
    CHECK(cudaEventDestroy(ready));
    CHECK(cudaFreeHost(input));
    CHECK(cudaFreeHost(output));
    CHECK(cudaFree(data));
    CHECK(cudaFree(table));
    return failures != 0 || milliseconds < 0;
}
