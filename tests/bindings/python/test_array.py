"""Arrays and vector operations, against NumPy."""

import copy
import math

import ambi
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

RECORD = np.dtype([("x", "f4"), ("tag", "i4")])


@pytest.mark.parametrize("dtype", [*"bhiqBHIQefdFD?", RECORD])
def test_every_type_comes_back_as_it_went(dtype):
    host = np.arange(6).reshape(2, 3).astype(dtype)
    for back in (ambi.array(host).copy().read(), np.asarray(ambi.array(host))):
        assert back.dtype == host.dtype
        assert_array_equal(back, host)


def awkward(host):
    unaligned = np.frombuffer(b"\0" + host.tobytes(), host.dtype, offset=1).reshape(host.shape)
    swapped = host.astype(host.dtype.newbyteorder())
    return [host[::2, ::-1], host.T, swapped, unaligned, np.broadcast_to(host[0], host.shape)]


@pytest.mark.parametrize("host", awkward(np.arange(12.0).reshape(4, 3)))
def test_strided_and_swapped_views_are_honoured(host):
    assert_array_equal(ambi.array(host).read(), host)
    for order in "CF":
        x = ambi.zeros(host.shape, order=order)
        x[...] = host
        assert_array_equal(x.read(), host)
        assert ambi.vdot(x, host) == np.vdot(host, host)


@pytest.mark.parametrize("order", "CF")
def test_indexing_agrees_with_numpy_or_is_refused(order):
    host = np.arange(24.0).reshape(2, 3, 4).copy(order=order)
    x, choices = (
        ambi.array(host),
        [0, -1, slice(None), slice(1, 3), slice(None, None, -2), slice(2, 1)],
    )
    for key in ((i, j, k) for i in choices for j in choices for k in choices):
        if host[key].flags[order]:
            assert_array_equal(np.array(x[key]), host[key])
        else:
            with pytest.raises(IndexError, match="contiguous"):
                x[key]
    for key in (2, -3, (0, 0, 0, 0), True):
        with pytest.raises(IndexError):
            x[key]
    assert_array_equal(x.T.read(), host.T)
    assert_array_equal(x.reshape(-1, 4).read(), host.reshape(-1, 4, order=order))


def test_assignment_takes_values_arrays_and_overlapping_views():
    x = ambi.zeros(6, np.int32)
    x[:4] = 7
    x[0] = 1
    x[4:] = [8, 9]
    x[1:] = x[:-1]
    clone = copy.deepcopy(x)
    x[...] = 0
    assert list(clone) == [1, 1, 7, 7, 7, 8]


def test_assignment_loses_nothing():
    x = ambi.zeros(2, np.uint8)
    for values, error in [
        (300, OverflowError),
        ([-1, 1], OverflowError),
        (0.5, TypeError),
        ([1, 2, 3], ValueError),
    ]:
        with pytest.raises(error):
            x[:] = values
    with pytest.raises(TypeError):
        ambi.zeros(2)[:] = 1j
    with pytest.raises(TypeError, match="complex"):
        ambi.array(np.array([1j]), float)
    with pytest.raises(TypeError, match="numbers"):
        ambi.array(["text"])
    with pytest.raises(ambi.ArgumentError, match="masked"):
        ambi.array(np.ma.array([1, 2], mask=[0, 1]))
    with pytest.raises(ambi.ArgumentError, match="negative"):
        ambi.zeros((-2, -3))


def test_empty_and_dimensionless_arrays_work():
    assert np.asarray(ambi.zeros(np.array([0, 3]))).shape == (0, 3)
    assert np.from_dlpack(ambi.share(np.zeros(0)), device="cpu").size == 0
    assert ambi.array(2.5)[()] == np.asarray(ambi.array(2.5)) == 2.5


def test_an_element_is_all_that_reading_it_copies(separate):
    x = ambi.zeros(1000)
    x[:] = 3
    assert x[-1] == 3
    assert (x.counts.uploads, x.counts.download_bytes) == (0, 8)


@pytest.mark.parametrize("storage", ["mirrored", "device", "pinned", "unified"])
def test_each_storage_computes_and_converts(storage):
    x = ambi.array([3.0, 4.0], storage=storage)
    ambi.scale(2, x)
    assert list(np.asarray(x)) == [6, 8]


def test_a_lent_array_refuses_other_uses():
    x = ambi.zeros(2)
    with x.lend("device") as address, pytest.raises(ambi.LentError):
        assert address
        x.read()
    assert list(x) == [0, 0]


def test_vector_operations_agree_with_numpy(random, tmp_path):
    a, b = random.random((2, 9)) + 1j * random.random((2, 9))
    x, y = ambi.array(a), ambi.array(b)
    assert_allclose(ambi.vdot(x, y), np.vdot(a, b))
    assert_allclose(ambi.multiply(x, b.real), a * b.real)
    for order in (1, 2, math.inf):
        assert_allclose(ambi.norm(x, order), np.linalg.norm(a, order))
    ambi.axpby(2j, x, -1, y)
    assert_allclose(y, 2j * a - b)
    ambi.write_vector(x, tmp_path / "x.mtx.gz")
    assert_array_equal(ambi.read_vector(tmp_path / "x.mtx.gz"), a)
    with pytest.raises(ambi.ArgumentError, match="shapes"):
        ambi.vdot(x, a[1:])


def test_arithmetic_agrees_with_numpy_and_stays_on_the_device(random):
    a, b = random.random((2, 5))
    x, y = ambi.array(a), ambi.array(b)
    z = same = 1 - (ambi.vdot(x, y) * x + y * x - 3) / 2 + -y
    z -= b
    z *= z
    assert z is same and x.counts.downloads == z.counts.downloads == 0
    assert_allclose(z, (1 - (a @ b * a + b * a - 3) / 2 - 2 * b) ** 2)
    assert (x == ambi.array(a)).all() and (x != y).all()
    for bad, error in [(1j, TypeError), (a[1:], ValueError)]:
        with pytest.raises(error):
            x + bad
    with pytest.raises(ambi.ArgumentError):
        ambi.array([1]) + 1


def test_only_one_element_has_a_truth():
    assert ambi.array([2.0]) and not ambi.array([0.0])
    with pytest.raises(ValueError, match="neither true nor false"):
        bool(ambi.zeros(2))
