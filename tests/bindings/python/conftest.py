import os

import ambi
import numpy as np
import pytest
import scipy.sparse as sp

SKIPPED = 77

KERNELS = """
struct particle { float x; int tag; };
__constant__ double offsets[2];

__global__ void add(int n, const float *a, const float *b, float *sum)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] = a[i] + b[i];
}

__global__ void ramp(int n, double step, double *x)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        x[i] = step * (i + 1);
}

__global__ void increment(const double *from, double *to)
{
    to[threadIdx.x] = from[threadIdx.x] + 1;
}

__global__ void both(double *x, double *y)
{
    x[0] += 1;
    y[0] += 2;
}

__global__ void echo(signed char small, unsigned long long large, float real, bool flag,
                     float4 four, double2 pair, particle p, const particle *maybe, double *out)
{
    double seen[] = {(double)small, (double)(large >> 60), real, (double)flag, four.w, pair.y,
                     (double)p.tag, maybe ? maybe->x : -1.0, offsets[1]};
    for (int i = 0; i < 9; i++)
        out[i] = seen[i];
}

__global__ void geometry(double *out)
{
    extern __shared__ double room[];
    room[7000] = blockDim.z;
    double seen[] = {(double)gridDim.x, (double)gridDim.y, (double)gridDim.z, (double)blockDim.y};
    if (threadIdx.y + threadIdx.z + blockIdx.x + blockIdx.y + blockIdx.z == 0) {
        for (int i = 0; i < 4; i++)
            out[i] = seen[i];
        out[4] = room[7000];
    }
}

__global__ void spin(long long turns, double *x)
{
    double y = x[0];
    for (long long i = 0; i < turns; i++)
        y = 0.5 * y + 1;
    x[0] = y;
}
"""


def pytest_sessionstart():
    try:
        ambi.default_context()
    except ambi.DeviceError as error:
        if "AMBI_REQUIRE_DEVICE" in os.environ:
            raise
        pytest.exit(f"skipped: {error}", SKIPPED)


@pytest.fixture
def context():
    return ambi.default_context()


@pytest.fixture
def separate(context):
    if context.device.kind == "cpu":
        pytest.skip("cpu has one memory and one stream")


@pytest.fixture(scope="session")
def source():
    return KERNELS


@pytest.fixture(scope="session")
def module():
    return ambi.Module(KERNELS)


@pytest.fixture
def poisson():
    """Five points on a grid of 24 by 24."""
    line = sp.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(24, 24))
    return sp.csr_array(sp.kronsum(line, line))


@pytest.fixture
def random():
    return np.random.default_rng(7)
