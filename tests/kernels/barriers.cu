/* Barriers in every kind of statement. The host splits most of these kernels into loops, and runs
 * the rest on fibers. Each has blocks of 64 threads, and gives each thread one int. */
#define RANK (threadIdx.x + blockDim.x * threadIdx.y)

typedef int word;

struct two {
    int a;
    int b;
};

/* 1 if two threads' variables are neighbours, as they are in a split kernel. */
__global__ void is_split(int *out)
{
    __shared__ long long places[64];
    int own = 0;
    places[RANK] = reinterpret_cast<long long>(&own);
    __syncthreads();
    out[RANK] = own + (places[1] - places[0] == sizeof own);
} // NOLINT(clang-analyzer-core.StackAddressEscape): shared memory ends with the block

/* 63 - t, by way of variables of every kind. */
__global__ void declarations(int *out)
{
    const int size = 8 * 8;
    __shared__ int board[size], spare;
    const unsigned t = RANK, mirror = size - 1 - t;
    word list[3] = {1, 2, int(t)}, *last = list + 2, unset;
    two both{4, 5};
    volatile bool less = t < mirror;
    int *const place = &board[t];
    unset = both.b - both.a - list[0];
    *place = *last;
    __syncthreads();
    spare = 0;
    *last = board[mirror];
    __syncthreads();
    out[t] = list[2] + unset + spare + (less != (t < 32));
}

/* t + 6: a value passes six places along a ring, through three kinds of loop. */
__global__ void loops(int *out)
{
    __shared__ int ring[64];
    int t = RANK;
    int value = t;
    int round = 0;
    for (int outer = 0, limit = 2; outer < limit; outer++) {
        while (round <= 2 * outer + 1) {
            ring[t] = value;
            __syncthreads();
            value = ring[(t + 1) % 64];
            for (int spin = 0;; spin++)
                if (spin == t % 3)
                    break;
            round++;
            __syncthreads();
        }
    }
    do {
        ring[t] = value;
        if (round > 0)
            __syncthreads();
        value = ring[(t + 1) % 64];
        {
            __syncthreads();
        }
    } while (++round < 6);
    if (round < 0) {
        __syncthreads();
        value = -1;
    }
    out[t] = value;
}

/* The number of threads that reached this one's last round: 64 or 32. Whole warps leave, since on
 * a GPU a lane that leaves a loop may wait for the rest of its warp before it exits. */
__global__ void leaving(int *out)
{
    __shared__ int present[4];
    if (RANK < 4)
        present[RANK] = 0;
    __syncthreads();
    out += RANK;
    for (unsigned round = 0;; ++round) {
        atomicAdd(&present[round], 1);
        __syncthreads();
        if (round == RANK / 32) {
            *out = present[round];
            return;
        }
    }
}

__device__ int warp_sum(int value)
{
    for (int distance = 16; distance > 0; distance /= 2)
        value += __shfl_xor_sync(~0U, value, distance);
    return value;
}

__device__ int from_mirror(int value)
{
    __shared__ int board[64];
    board[RANK] = value;
    __syncthreads();
    return board[63 - RANK];
}

/* 2016 + 63 - t, with waits inside functions. */
template <class T>
__global__ void calling(T *out)
{
    extern __shared__ int sums[];
    T sum = warp_sum(RANK);
    sums[RANK / 32] = sum;
    __syncthreads();
    sum = sums[0] + sums[1];
    sum += from_mirror(RANK);
    __syncthreads();
    out[RANK] = sum;
}

template __global__ void calling<int>(int *);

/* 63 - t, with what is left to fibers. */
__global__ void unsplit(int *out)
{
    __shared__ int board[64];
    auto t = RANK;
    int &own = board[t];
    for (;;) {
        own = int(t);
        __syncthreads();
        if (board[5] == 5)
            break;
    }
    out[t] = board[63 - t];
}

#ifdef MISLEADING
__device__ void move(int *&pointer, unsigned distance)
{
    pointer += distance;
}

/* t. Its tokens do not show that each thread changes the parameter. */
__global__ void misleading(int *out)
{
    move(out, RANK);
    __syncthreads();
    *out = RANK;
}
#endif
