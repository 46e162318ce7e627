"""Sharing with CuPy and PyTorch, both ways. Slow kernels make a missing order show."""

import ambi
import numpy as np
import pytest

TURNS = 20_000_000  # of `spin`, which leaves 2 after some tens of milliseconds


@pytest.fixture(autouse=True)
def on_cuda(context):
    if context.device.kind != "cuda":
        pytest.skip("CuPy and PyTorch share memory with the device cuda alone")


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def cupy_spin(cupy, source):
    kernel = cupy.RawKernel('extern "C" ' + source[source.index("__global__ void spin") :], "spin")
    return lambda x: kernel((1,), (1,), (np.int64(TURNS), x))


class InterfaceOnly:
    def __init__(self, array):
        self.array = array
        self.__cuda_array_interface__ = array.__cuda_array_interface__


@pytest.mark.parametrize("protocol", ["dlpack", "interface"])
def test_cupy_follows_our_work_on_its_own_stream(cupy, module, protocol):
    x = ambi.zeros(1)
    with cupy.cuda.Stream(non_blocking=True):
        (cupy.zeros(1) + 1).get()
        module["spin"][1, 1](TURNS, x)
        theirs = cupy.from_dlpack(x) if protocol == "dlpack" else cupy.asarray(InterfaceOnly(x))
        theirs += 1
        assert theirs.get()[0] == 3
    assert x[0] == 3 and x.counts.uploads == 0


@pytest.mark.parametrize("through", [lambda array: array, InterfaceOnly])
def test_we_follow_cupys_work_on_its_own_stream(cupy, cupy_spin, through):
    ambi.scale(1, ambi.zeros(1))
    with cupy.cuda.Stream(non_blocking=True):
        theirs = cupy.zeros(1)
        cupy_spin(theirs)
        ambi.scale(3, through(theirs))
        assert theirs.get()[0] == 6


def test_both_can_work_on_one_stream(cupy, cupy_spin, module, context):
    with cupy.cuda.Stream(non_blocking=True) as stream, context.use_stream(stream):
        theirs = cupy.zeros(1)
        x = ambi.asarray(theirs)
        cupy_spin(theirs)
        module["increment"][1, 1](x, x)
        assert (theirs * 2).get()[0] == 6


def test_a_system_of_cupys_is_solved_in_place(cupy, poisson, context):
    sparse = pytest.importorskip("cupyx.scipy.sparse")
    a = sparse.csr_matrix(
        (*map(cupy.asarray, (poisson.data, poisson.indices, poisson.indptr)),), shape=poisson.shape
    )
    x = cupy.zeros(poisson.shape[0])
    ambi.solve(a, cupy.ones_like(x), out=x)
    assert np.allclose(poisson @ x.get(), 1)
    with pytest.raises(ambi.ArgumentError, match="contiguous"):
        ambi.asarray(x[::2])


def test_torch_follows_our_work_on_its_own_stream(torch, module):
    x = ambi.zeros(1)
    with torch.cuda.stream(torch.cuda.Stream()):
        (torch.zeros(1, dtype=torch.float64, device="cuda") + 1).item()
        module["spin"][1, 1](TURNS, x)
        theirs = torch.from_dlpack(x)
        theirs += 1
        assert theirs.is_cuda and theirs.item() == 3
    assert x[0] == 3


def test_we_follow_torchs_work_on_its_own_stream(torch, context):
    ambi.scale(1, ambi.zeros(1))
    stream = torch.cuda.Stream()
    with torch.cuda.stream(stream):
        theirs = torch.zeros(1, dtype=torch.float64, device="cuda") + 0
        torch.cuda._sleep(100_000_000)
        theirs += 2
        ambi.scale(3, theirs)
        assert theirs.item() == 6
    with context.use_stream(stream):
        assert context.stream == stream.cuda_stream


def test_torch_shares_through_the_interface_and_on_the_host(torch):
    x = ambi.array([1.0, 2.0])
    torch.as_tensor(InterfaceOnly(x), device="cuda").mul_(2)
    assert list(x) == [2, 4]
    host = torch.ones(2, dtype=torch.float64)
    ambi.axpby(1, x, 1, host)
    assert host.tolist() == [3, 5]
