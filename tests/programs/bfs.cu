// Breadth-first search, a launch a level. The thread that claims a vertex adds it to the next
// frontier.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>

static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        std::cerr << cudaGetErrorName(error) << ": " << cudaGetErrorString(error) << '\n';
        std::exit(1);
    }
}

struct Graph {
    int *first_edge, *neighbour;
};

static int *upload(const std::vector<int> &host)
{
    int *device = nullptr;
    check(cudaMalloc(&device, host.size() * sizeof(int)));
    check(cudaMemcpy(device, host.data(), host.size() * sizeof(int), cudaMemcpyHostToDevice));
    return device;
}

__global__ void expand(Graph graph, int *level, int depth, const int *frontier, int frontier_size,
                       int *next_frontier, int *next_size)
{
    int t = blockIdx.x * blockDim.x + threadIdx.x;
    if (t >= frontier_size)
        return;
    int u = frontier[t];
    for (int e = graph.first_edge[u]; e < graph.first_edge[u + 1]; ++e) {
        int v = graph.neighbour[e];
        if (atomicCAS(&level[v], -1, depth) == -1)
            next_frontier[atomicAdd(next_size, 1)] = v;
    }
}

int main()
{
    const int n = 20000, threads_per_block = 128;
    std::vector<int> first{0}, neighbour, expected(n, -1), level(n);
    unsigned state = 12345;
    for (int u = 0; u < n; ++u) {
        for (int e = 0; e < 2 + u % 5; ++e) {
            state = state * 1103515245u + 12345u;
            neighbour.push_back((state >> 8) % n);
        }
        first.push_back(neighbour.size());
    }
    expected[0] = 0;

    Graph graph{upload(first), upload(neighbour)};
    int *d_level = upload(expected), *d_size = upload({0}), *frontier, *next;
    check(cudaMalloc(&frontier, n * sizeof(int)));
    check(cudaMalloc(&next, n * sizeof(int)));
    check(cudaMemset(frontier, 0, sizeof(int)));
    std::cout << "frontiers:";
    for (int depth = 1, size = 1; size > 0; ++depth) {
        std::cout << ' ' << size;
        check(cudaMemset(d_size, 0, sizeof(int)));
        expand<<<(size + threads_per_block - 1) / threads_per_block, threads_per_block>>>(
            graph, d_level, depth, frontier, size, next, d_size);
        check(cudaGetLastError());
        check(cudaMemcpy(&size, d_size, sizeof(int), cudaMemcpyDeviceToHost));
        std::swap(frontier, next);
    }
    check(cudaMemcpy(level.data(), d_level, n * sizeof(int), cudaMemcpyDeviceToHost));
    for (int *p : {graph.first_edge, graph.neighbour, d_level, d_size, frontier, next})
        check(cudaFree(p));
    std::cout << "\nvertex 1 is at level " << level[1] << '\n';

    std::queue<int> waiting;
    for (waiting.push(0); !waiting.empty(); waiting.pop())
        for (int u = waiting.front(), e = first[u]; e < first[u + 1]; ++e)
            if (expected[neighbour[e]] < 0) {
                expected[neighbour[e]] = expected[u] + 1;
                waiting.push(neighbour[e]);
            }
    return level == expected ? 0 : 1;
}
