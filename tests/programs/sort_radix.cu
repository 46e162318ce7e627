// A stable sort of 16-bit keys in one block, a digit a pass. Each thread counts the digits of its
// own slice in a local array, and a scan over (digit, thread) says where they go.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <stdexcept>
#include <vector>

constexpr int THREADS = 256, PER_THREAD = 24, COUNT = THREADS * PER_THREAD;
constexpr int BITS = 4, DIGITS = 1 << BITS;

struct Item {
    uint16_t key, origin;
};

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

// Returns the sum of the values of earlier threads, and adds the sum of all to total.
__device__ int scan_block(int value, int &total)
{
    __shared__ int warp_totals[THREADS / 32];
    const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    int sum = value;
    for (int d = 1; d < 32; d *= 2) {
        int below = __shfl_up_sync(0xffffffffu, sum, d);
        if (lane >= d)
            sum += below;
    }
    if (lane == 31)
        warp_totals[warp] = sum;
    __syncthreads();
    for (int w = 0; w < THREADS / 32; w++) {
        sum += w < warp ? warp_totals[w] : 0;
        total += warp_totals[w];
    }
    __syncthreads();
    return sum - value;
}

__global__ void __launch_bounds__(THREADS) radix_pass(const Item *in, Item *out, int shift)
{
    Item mine[PER_THREAD];
    int place[DIGITS] = {};
    for (int k = 0; k < PER_THREAD; k++) {
        mine[k] = in[threadIdx.x * PER_THREAD + k];
        place[mine[k].key >> shift & (DIGITS - 1)]++;
    }
    int total = 0;
    for (int &count : place) {
        int smaller = total;
        count = smaller + scan_block(count, total);
    }
    for (const Item &item : mine)
        out[place[item.key >> shift & (DIGITS - 1)]++] = item;
}

int main()
{
    std::vector<Item> items(COUNT), sorted(COUNT);
    uint32_t state = 1;
    for (int i = 0; i < COUNT; i++) {
        state = state * 22695477u + 1;
        items[i] = {uint16_t(state >> 16), uint16_t(i)};
    }

    Item *front, *back;
    const size_t bytes = COUNT * sizeof(Item);
    cuda_try(cudaMalloc(&front, bytes));
    cuda_try(cudaMalloc(&back, bytes));
    cuda_try(cudaMemcpy(front, items.data(), bytes, cudaMemcpyHostToDevice));
    for (int shift = 0; shift < 16; shift += BITS) {
        radix_pass<<<1, THREADS>>>(front, back, shift);
        cuda_try(cudaGetLastError());
        std::swap(front, back);
    }
    cuda_try(cudaMemcpy(sorted.data(), front, bytes, cudaMemcpyDeviceToHost));
    cuda_try(cudaFree(front));
    cuda_try(cudaFree(back));

    for (int i : {0, COUNT / 2, COUNT - 1})
        std::printf("place %d: key %d from %d\n", i, sorted[i].key, sorted[i].origin);
    std::stable_sort(items.begin(), items.end(), [](Item a, Item b) { return a.key < b.key; });
    auto same = [](Item a, Item b) { return a.key == b.key && a.origin == b.origin; };
    return std::equal(items.begin(), items.end(), sorted.begin(), same) ? 0 : 1;
}
