"""NumPy's interface, DLPack and __cuda_array_interface__, as far as they need no other GPU library.

For the last two, sim passes for cuda. It runs a stream only when something waits for it, so a
missing order between two streams gives wrong values.
"""

import ctypes
import gc
import weakref
from types import SimpleNamespace

import ambi
import numpy as np
import pytest
from ambi import _core, _foreign
from numpy.testing import assert_array_equal

CUDA = (2, 0)


class Old:
    """A producer from before DLPack had versions."""

    def __init__(self, array):
        self.array = array

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()

    def __dlpack__(self, stream=None):
        return self.array.__dlpack__(stream=stream)


def test_numpy_shares_the_host_side_until_it_lets_go(context):
    x = ambi.array([1.0, 2.0])
    host = np.asarray(x)
    host[0] = 5
    ambi.scale(2, x)
    assert list(host) == [10, 4]
    del host
    before = context.counts
    ambi.scale(2, x)
    assert (context.counts - before).downloads == 0
    host = np.asarray(x)
    del x
    assert list(host) == [20, 8]


def test_a_copy_in_place_of_sharing_is_read_only():
    x = ambi.array([1.0], storage="device")
    assert not np.asarray(x).flags.writeable
    assert np.array(x).flags.writeable
    with pytest.raises(ValueError, match="copy"):
        np.asarray(x, copy=False)
    x = ambi.array([1.0], storage="device", context=ambi.Context("sim"))
    assert list(np.from_dlpack(x)) == [1] and not np.from_dlpack(x).flags.writeable
    with pytest.raises(BufferError, match="copy"):
        np.from_dlpack(x, copy=False)


def test_shared_memory_gets_each_result_and_outlives_its_name():
    host = np.arange(4.0)
    watch, x = weakref.ref(host), ambi.share(host)[1:]
    host[1] = 7
    ambi.scale(2, x)
    assert list(host) == [0, 14, 4, 6]
    del host
    assert watch() is not None
    del x
    assert watch() is None


def test_what_cannot_be_shared_or_written_is_refused(module):
    host = np.arange(4.0)
    for view in (host[::2], host[::-1], host.astype(">f8")):
        with pytest.raises(ambi.ArgumentError, match="contiguous"):
            ambi.scale(2, view)
    with pytest.raises(TypeError, match="no memory"):
        ambi.scale(2, [1.0])
    host.flags.writeable = False
    x = ambi.share(host)
    for write in (
        lambda: ambi.scale(2, x),
        lambda: x.write(1),
        lambda: module["ramp"][1, 1](1, 1, x[1:]),
    ):
        with pytest.raises(ambi.ArgumentError, match="read-only"):
            write()
    assert not np.from_dlpack(x, device="cpu").flags.writeable


def test_two_names_for_one_memory_are_seen_to_overlap():
    flip = ambi.Matrix(np.eye(300)[::-1])
    x = ambi.array(np.arange(300.0))
    flip.apply(x, out=np.asarray(x))
    assert_array_equal(x, np.arange(300.0)[::-1])


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("dtype", "bhiqBHIQefdFD?")
def test_numpy_reads_our_capsules(dtype, order):
    host = np.arange(6).reshape(2, 3).astype(dtype, order=order)
    x = ambi.array(host)
    view, clone = (np.from_dlpack(x, device="cpu", copy=copy) for copy in (None, True))
    assert view.dtype == host.dtype
    assert_array_equal(view, host)
    view[0, 0] = 1
    assert (x[0, 0], clone[0, 0]) == (1, 0)


def test_capsules_release_their_array_whether_used_or_not():
    host = np.arange(3.0)
    watch, x = weakref.ref(host), ambi.share(host, context=ambi.Context("cpu"))
    holders = [
        x.__dlpack__(),
        x.__dlpack__(max_version=(1, 3)),
        np.from_dlpack(Old(x)),
        np.from_dlpack(x),
    ]
    assert ['"dltensor"' in repr(holders[0]), '"dltensor_versioned"' in repr(holders[1])] == [
        True
    ] * 2
    assert list(holders[2]) == [0, 1, 2]
    del host, x
    while holders:
        assert watch() is not None
        holders.pop()
    assert watch() is None


@pytest.mark.parametrize("version", [None, (1, 0)])
def test_we_read_numpys_capsules_and_release_them_once(version):
    host = np.zeros((4, 6), np.complex64)[1:, ::2]
    watch, capsule = weakref.ref(host), host.__dlpack__(max_version=version)
    owner, *about = _core.from_capsule(capsule)
    assert about == [host.ctypes.data, (1, 0), (5, 64, 1), (3, 3), (6, 2), 0]
    with pytest.raises(BufferError, match="unused"):
        _core.from_capsule(capsule)
    del host, capsule
    assert watch() is not None
    del owner
    assert watch() is None


def test_a_context_on_the_host_has_no_cuda_interface_and_takes_none():
    sim = ambi.Context("sim")
    assert not hasattr(ambi.zeros(1, context=sim), "__cuda_array_interface__")
    with pytest.raises(ambi.ArgumentError, match="on a GPU"):
        ambi.asarray(SimpleNamespace(__cuda_array_interface__={}), context=sim)
    with pytest.raises(BufferError):
        ambi.zeros(1, context=sim).__dlpack__(dl_device=CUDA)


@pytest.fixture
def gpu(monkeypatch, source):
    """sim as cuda:0, working on a stream that has a number. `theirs` is the other library's."""
    context = ambi.Context("sim")
    monkeypatch.setattr(_foreign, "cuda_index", lambda _: 0)
    ramp = ambi.Module(source, context=context)["ramp"]
    ours, theirs = ambi.Stream(context=context), ambi.Stream(context=context)
    with context.use_stream(ours):
        yield SimpleNamespace(context=context, ramp=ramp, ours=ours, theirs=theirs)
    gc.collect()


def peek(address):
    return list((ctypes.c_double * 4).from_address(address))


def interface_of(memory, **more):
    about = {"version": 3, "shape": (4,), "typestr": "<f8", "data": (memory.address, False)}
    return SimpleNamespace(__cuda_array_interface__=about | more, memory=memory)


@pytest.mark.parametrize("is_ordered", [True, False])
def test_dlpack_orders_the_consumers_stream_unless_told_not_to(gpu, is_ordered):
    x, elsewhere = ambi.zeros(4, context=gpu.context), ambi.Stream(context=gpu.context)
    gpu.ramp[1, 4, 0, elsewhere](4, 1, x)
    before = gpu.context.counts
    capsule = x.__dlpack__(stream=gpu.theirs.address if is_ordered else -1)
    _owner, address, device, *_ = _core.from_capsule(capsule)
    assert device == x.__dlpack_device__() == CUDA
    assert (gpu.context.counts - before).waits == 0 and gpu.context.stream == gpu.ours.address
    gpu.theirs.synchronize()
    assert (peek(address) == [1, 2, 3, 4]) == is_ordered
    with pytest.raises(ambi.ArgumentError, match="forbids"):
        x.__dlpack__(stream=0)


@pytest.mark.parametrize("stream", [None, 1])
def test_dlpack_means_the_default_stream_by_none_and_by_one(gpu, stream):
    x = ambi.zeros(4, context=gpu.context)
    gpu.ramp[1, 4](4, 1, x)
    _owner, address, *_ = _core.from_capsule(x.__dlpack__(stream=stream))
    gpu.context.set_stream(0)
    ambi.Event(context=gpu.context).record().synchronize()
    assert peek(address) == [1, 2, 3, 4]


@pytest.mark.parametrize("make", [lambda producer: producer, Old])
def test_a_dlpack_producer_is_given_our_stream(gpu, make):
    memory, asked = ambi.Memory(32, context=gpu.context), []
    gpu.ramp[1, 4](4, 1, memory)

    def produce(stream, max_version=None):
        asked.append(stream)
        return _core.to_capsule(
            memory, memory.address, CUDA, (2, 64), (4,), (1,), 0, bool(max_version)
        )

    producer = SimpleNamespace(__dlpack__=produce, __dlpack_device__=lambda: CUDA)
    ambi.scale(2, ambi.asarray(make(producer), context=gpu.context))
    assert asked == [gpu.ours.address] and list(memory.read(np.float64)) == [2, 4, 6, 8]
    producer.__dlpack_device__ = lambda: (2, 1)
    with pytest.raises(ambi.ArgumentError, match="cuda:1"):
        ambi.asarray(producer, context=gpu.context)


def test_the_cuda_interface_names_a_stream_that_has_all_the_work(gpu):
    x, elsewhere = ambi.zeros(4, context=gpu.context), ambi.Stream(context=gpu.context)
    for step in (1, 2):
        gpu.ramp[1, 4, 0, elsewhere](4, step, x)
        about = x.__cuda_array_interface__
        assert (about["stream"], about["version"], about["typestr"]) == (gpu.ours.address, 3, "<f8")
        gpu.ours.synchronize()
        assert peek(about["data"][0]) == [step, 2 * step, 3 * step, 4 * step]
    assert list(np.asarray(x)) == [2, 4, 6, 8]
    assert ambi.zeros(0, context=gpu.context).__cuda_array_interface__["data"] == (0, False)


@pytest.mark.parametrize("is_named", [True, False])
def test_work_on_a_shared_array_follows_the_producers_stream(gpu, is_named):
    memory, elsewhere = ambi.Memory(32, context=gpu.context), ambi.Stream(context=gpu.context)
    gpu.ramp[1, 4, 0, gpu.theirs](4, 1, memory)
    producer = interface_of(memory, stream=gpu.theirs.address if is_named else None)
    x = ambi.asarray(producer, context=gpu.context)
    gpu.ramp[1, 1, 0, elsewhere](1, 9, x)
    elsewhere.synchronize()
    assert (peek(memory.address) == [9, 2, 3, 4]) == is_named


@pytest.mark.parametrize(
    "flaw", [{"stream": 0}, {"mask": 1}, {"typestr": ">f8"}, {"shape": (2,), "strides": (16,)}]
)
def test_a_cuda_interface_that_would_be_misread_is_refused(gpu, flaw):
    with pytest.raises(ambi.ArgumentError):
        ambi.asarray(
            interface_of(ambi.Memory(32, context=gpu.context), **flaw), context=gpu.context
        )


def test_a_system_on_the_gpu_is_solved_where_it_lies(gpu):
    def on_gpu(values):
        memory = ambi.Memory(values.nbytes, context=gpu.context)
        memory.write(values)
        return interface_of(memory, shape=values.shape, typestr=values.dtype.str)

    *csr, b = map(on_gpu, (np.arange(5), np.arange(4)[::-1], np.full(4, 2.0), np.arange(4.0)))
    ambi.solve(ambi.Matrix.from_csr(*csr, (4, 4), context=gpu.context), b, out=b)
    assert peek(b.memory.address) == pytest.approx([1.5, 1, 0.5, 0])


def test_only_one_side_is_shared_at_a_time(gpu):
    x = ambi.zeros(4, context=gpu.context)
    host = np.asarray(x)
    with pytest.raises(BufferError, match="NumPy shares"):
        x.__dlpack__()
    del host
    x.__dlpack__()
