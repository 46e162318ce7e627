// Conway's Game of Life on a torus. A block loads its cells and a ring of neighbours, a byte each.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <vector>

constexpr int kSide = 64, kTile = 16;
using Board = std::vector<uint8_t>;

static void cuda_try(cudaError_t error)
{
    if (error != cudaSuccess)
        throw std::runtime_error(cudaGetErrorString(error));
}

__host__ __device__ constexpr int cell(int x, int y)
{
    return (y + kSide) % kSide * kSide + (x + kSide) % kSide;
}

__global__ void generation(const uint8_t *now, uint8_t *next)
{
    __shared__ uint8_t tile[kTile + 2][kTile + 2];
    const int left = blockIdx.x * kTile, top = blockIdx.y * kTile;
    for (int y = threadIdx.y; y < kTile + 2; y += blockDim.y)
        for (int x = threadIdx.x; x < kTile + 2; x += blockDim.x)
            tile[y][x] = now[cell(left + x - 1, top + y - 1)];
    __syncthreads();

    const int2 ring[8] = {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    const uint3 t = threadIdx;
    int alive = 0;
    for (int2 d : ring)
        alive += tile[t.y + d.y][t.x + d.x];
    next[cell(left + t.x, top + t.y)] = alive == 3 || (alive == 2 && tile[t.y + 1][t.x + 1]);
}

class World
{
  public:
    explicit World(const Board &start)
    {
        cuda_try(cudaMalloc(&cells_, 2 * kCells));
        cuda_try(cudaMemcpy(cells_, start.data(), kCells, cudaMemcpyHostToDevice));
    }
    ~World() noexcept(false)
    {
        cuda_try(cudaFree(cells_));
    }
    Board step()
    {
        ::generation<<<{kSide / kTile, kSide / kTile}, {kTile, kTile}>>>(cells_, cells_ + kCells);
        cuda_try(cudaGetLastError());
        Board board(kCells);
        cuda_try(cudaMemcpy(this->cells_, cells_ + kCells, kCells, cudaMemcpyDeviceToDevice));
        cuda_try(cudaMemcpy(board.data(), cells_, kCells, cudaMemcpyDeviceToHost));
        return board;
    }

  private:
    static constexpr size_t kCells = kSide * kSide;
    uint8_t *cells_;
};

int main()
{
    Board board(kSide * kSide);
    uint32_t state = 99;
    for (auto &c : board)
        c = (state = state * 69069 + 1) >> 30 == 0;

    World world(board);
    for (int age = 1; age <= 40; age++) {
        const Board before = board;
        board = world.step();
        for (int i = 0; i < kSide * kSide; i++) {
            int nine = 0;
            for (int k = 0; k < 9; k++)
                nine += before[cell(i % kSide + k % 3 - 1, i / kSide + k / 3 - 1)];
            if (board[i] != (nine == 3 || (nine == 4 && before[i])))
                return 1;
        }
        if (age % 10 == 0)
            std::cout << "generation " << age << ": " << std::count(board.begin(), board.end(), 1)
                      << " alive\n";
    }
}
