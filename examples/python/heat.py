"""A torch moves over a plate. Each time step is a kernel and then a solve, with no copy between."""

import ambi
import numpy as np

SOURCE = """
__global__ void apply_torch(int n, double x, double y, const double *u, double *b)
{
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < n && column < n) {
        double squared = (column - x) * (column - x) + (row - y) * (row - y);
        b[row * n + column] = u[row * n + column] + exp(-squared / 20);
    }
}
"""

n = 32
path = [(10.0 + 3 * step, n / 2) for step in range(5)]

# I + L, with an element for each link between two neighbours. The edges are insulated.
nodes = np.arange(n * n).reshape(n, n)
links = np.concatenate([np.c_[each[:-1].ravel(), each[1:].ravel()] for each in (nodes, nodes.T)])
builder = ambi.Builder((n * n, n * n))
builder.add(nodes, nodes, 1)
builder.add_elements(links, links, [[1, -1], [-1, 1]])

solver = ambi.Solver(builder.assemble(), rtol=1e-10)
apply_torch = ambi.Module(SOURCE)["apply_torch"]
u, b = ambi.zeros(n * n), ambi.zeros(n * n)

for x, y in path:
    apply_torch[ambi.cover((n, n), (16, 16))](n, x, y, u, b)
    solver.solve(b, u, out=u)
assert u.counts == b.counts == ambi.Counts(), "nothing has been copied"

rows, columns = np.indices((n, n))
given = sum(np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / 20).sum() for x, y in path)
assert np.isclose(u.read().sum(), given), "the plate keeps all the heat"
print(f"the hottest point is at {u.read().max():.3f}, on {u.context.device}")
