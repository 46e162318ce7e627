/* habits NAME: what programs do that CUDA leaves open. test_runtime.py says what each prints. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

__device__ int seven = 7;

__global__ void fill(int *out, int shift)
{
    out[(int)(blockIdx.x * blockDim.x + threadIdx.x) + shift] = 1;
}

__global__ void increment(int *value)
{
    *value += 1;
}

__global__ void change_seven()
{
    seven = 8;
}

__global__ void say(char letter)
{
    printf("%c%d ", letter, blockIdx.x * blockDim.x + threadIdx.x);
}

__global__ void store_after_barrier(int *out)
{
    __syncthreads();
    if (blockIdx.x == 5 && threadIdx.x == 40)
        *out = 1;
}

static int *allocate(int count)
{
    int *pointer = NULL;
    cudaMalloc(&pointer, count * sizeof(int));
    return pointer;
}

static int fetch(const int *from)
{
    int value = 99;
    cudaMemcpy(&value, from, sizeof value, cudaMemcpyDeviceToHost);
    return value;
}

static void fresh_memory()
{
    printf("%d", fetch(allocate(1000) + 999));
}

static void small_overrun()
{
    int *first = allocate(1);
    int *second = allocate(1);
    cudaMemset(second, 0, sizeof(int));
    fill<<<16, 1024>>>(first, -8192);
    printf("%s %d", cudaGetErrorName(cudaDeviceSynchronize()), fetch(second));
}

static void missing_wait()
{
    int *value = NULL;
    cudaMallocManaged(&value, sizeof(int));
    *value = 0;
    increment<<<1, 1>>>(value);
    printf("%d", *value);
}

static void printing()
{
    say<<<50, 2>>>('a');
    say<<<50, 2>>>('b');
    printf("host ");
}

static void count_in_own_stream(int *total)
{
    int *own = allocate(1);
    cudaMemsetAsync(own, 0, sizeof(int), cudaStreamPerThread);
    for (int i = 0; i < 2000; i++) {
        increment<<<1, 1, 0, cudaStreamPerThread>>>(own);
        if (i % 100 == 0)
            cudaFree(allocate(i + 1));
    }
    *total = fetch(own);
}

static void threads()
{
    int totals[4];
    std::vector<std::thread> team;
    for (int &total : totals)
        team.emplace_back(count_in_own_stream, &total);
    for (std::thread &each : team)
        each.join();
    printf("%d %d %d %d", totals[0], totals[1], totals[2], totals[3]);
}

static void timing_the_host()
{
    cudaEvent_t start, stop;
    float milliseconds = 0;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    change_seven<<<1, 1>>>();
    cudaEventRecord(start);
    usleep(20000);
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    cudaEventElapsedTime(&milliseconds, start, stop);
    printf("%d", milliseconds >= 20);
}

static void reset()
{
    int before = 0;
    int after = 0;
    change_seven<<<1, 1>>>();
    cudaMemcpyFromSymbol(&before, seven, sizeof(int));
    cudaDeviceReset();
    cudaMemcpyFromSymbol(&after, seven, sizeof(int));
    printf("%d %d", before, after);
}

static void fault_in_a_fiber()
{
    store_after_barrier<<<8, 64>>>(NULL);
    printf("%s", cudaGetErrorName(cudaDeviceSynchronize()));
}

static void fault_on_the_host()
{
    cudaFree(NULL);
    fflush(stdout);
    *(volatile int *)allocate(0) = 1;
}

static void own_handler()
{
    signal(SIGSEGV, [](int) { _exit(5); });
    fault_on_the_host();
}

static void forking()
{
    say<<<2, 1>>>('a');
    if (fork() == 0)
        printf("%s ", cudaGetErrorName(cudaDeviceSynchronize()));
    wait(NULL);
}

static void count_devices()
{
    int count = -1;
    printf("%s ", cudaGetErrorName(cudaGetDeviceCount(&count)));
    printf("%d", count);
}

#define OFFER(habit) (strcmp(words[1], #habit) == 0 ? habit() : (void)0)

int main(int, char **words)
{
    OFFER(fresh_memory);
    OFFER(small_overrun);
    OFFER(missing_wait);
    OFFER(printing);
    OFFER(threads);
    OFFER(timing_the_host);
    OFFER(reset);
    OFFER(fault_in_a_fiber);
    OFFER(fault_on_the_host);
    OFFER(own_handler);
    OFFER(forking);
    OFFER(count_devices);
}
