"""Adds two vectors with a kernel, on a GPU if there is one."""

import ambi
import numpy as np

SOURCE = """
__global__ void add(int n, const float *a, const float *b, float *sum)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] = a[i] + b[i];
}
"""

n = 100_000
a = ambi.array(np.arange(n), np.float32)
b = ambi.array(np.ones(n), np.float32)
total = ambi.zeros(n, np.float32)

add = ambi.Module(SOURCE)["add"]
add[(n + 255) // 256, 256](n, a, b, total)

assert np.array_equal(total, np.arange(1, n + 1))
print(f"added {n} numbers on {total.context.device}")
