"""Modules and launches."""

import ctypes
import sys

import ambi
import numpy as np
import pytest
from numpy.testing import assert_array_equal

PARTICLE = np.dtype([("x", "f4"), ("tag", "i4")])


class Particle(ctypes.Structure):
    _fields_ = (("x", ctypes.c_float), ("tag", ctypes.c_int))


def test_vector_add(module, random):
    a, b = random.random((2, 1000), np.float32)
    total = ambi.zeros(1000, np.float32)
    module["add"][4, 256](1000, ambi.array(a), ambi.array(b), total)
    assert_array_equal(total, a + b)


def test_numpys_arrays_are_read_in_any_layout_and_written_in_place(module):
    a, total = np.arange(8, dtype=np.float32), np.zeros(4, np.float32)
    module["add"][ambi.cover(4)](4, a[::2], a[:4].astype(">f4"), total)
    assert list(total) == [0, 3, 6, 9]
    with pytest.raises(ambi.ArgumentError, match=r"'sum'.*contiguous"):
        module["add"][1, 4](4, a, a, a[::2])


def test_one_array_given_twice_is_one_array(module):
    x = np.zeros(2)
    module["both"][1, 1](x, x)
    assert x[0] == 3
    with pytest.raises(ambi.ArgumentError, match="overlap"):
        module["both"][1, 1](x, x[:1])


def test_each_kind_of_argument_arrives(module):
    out, particles = ambi.zeros(9), np.array([(0.25, 5)], PARTICLE)
    module.write("offsets", np.float64(7), offset=8)
    assert list(module.read("offsets", np.float64)) == [0, 7]
    echo = module["echo"][1, 1]
    echo(-3, 2**64 - 1, 2, True, (1, 2, 3, 4), 1 + 6j, particles[0], particles, out)
    assert list(out) == [-3, 15, 2, 1, 4, 6, 5, 0.25, 7]
    numbers = np.int64(4), np.uint64(2**63), np.float32(0.5), np.False_
    echo(*numbers, [0, 0, 0, 1], (0, 2), Particle(0, 9), None, out)
    assert list(out) == [4, 8, 0.5, 0, 1, 2, 9, -1, 7]


def test_a_raw_address_goes_as_a_void_pointer(module):
    memory = ambi.Memory(16)
    memory.fill(0)
    module["ramp"][1, 1](1, 3, ctypes.c_void_p(memory.address + 8))
    assert list(memory.read(np.float64)) == [0, 3]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((2**31, 1.0, None), ambi.ArgumentError, "'n'.*does not fit"),
        ((2**64, 1.0, None), OverflowError, "64 bits"),
        ((-(2**64), 1.0, None), OverflowError, "64 bits"),
        ((1.5, 1.0, None), ambi.ArgumentError, "not a whole number"),
        ((1, "1", None), TypeError, "'step'.*str"),
        ((1, 1j, None), TypeError, "'step'.*complex"),
        ((1, 1.0, [0.0]), TypeError, "'x'.*list"),
        ((1, 1.0, 4096), ambi.ArgumentError, "'x'.*is a number"),
        ((1, 1.0, np.zeros(1, np.float32)), ambi.ArgumentError, "holds f32"),
        ((1, 1.0), ambi.ArgumentError, "3 arguments"),
        ((np.zeros(1),), ambi.ArgumentError, "3 arguments"),
        ((1,) * 300, TypeError, "300"),
    ],
)
def test_a_bad_argument_is_named(module, arguments, error, message):
    with pytest.raises(error, match=message):
        module["ramp"][1, 1](*arguments)


def test_the_geometry_arrives(module):
    out, kernel = ambi.zeros(5), module["geometry"]
    kernel.allow_shared(60000)
    kernel[(2, np.int32(3), 4), (1, 5, 6), 60000](out)
    assert list(out) == [2, 3, 4, 5, 6]
    assert ambi.cover((33, 0), (16, 8)) == ((3, 1), (16, 8))


@pytest.mark.parametrize(
    "key", [1, (1,), (1.0, 1), ((), 1), ((1,) * 4, 1), (1, 1, None), (1, 1, 0, 5)]
)
def test_a_bad_geometry_is_refused(module, key):
    with pytest.raises(TypeError):
        module["both"][key]


def test_limits_and_a_missing_geometry_are_explained(module):
    with pytest.raises(ambi.Error, match="2048"):
        module["both"][1, 2048](None, None)
    with pytest.raises(TypeError, match=r"both\[grid, block\]"):
        module["both"](None, None)
    with pytest.raises(ambi.ArgumentError, match="absent"):
        module["absent"]


def test_launches_leak_no_references(module):
    kernel, x, host = module["increment"], ambi.zeros(1), np.zeros(1)
    before = [sys.getrefcount(each) for each in (kernel, x, host)]
    for _ in range(20):
        kernel[1, 1](x, x)
        kernel[1, 1](host, x)
    assert [sys.getrefcount(each) for each in (kernel, x, host)] == before


def test_a_compile_error_has_its_line():
    with pytest.raises(ambi.CompileError, match=r"broken\.cu[:(]2"):
        ambi.Module("__global__ void k()\n{ oops; }", name="broken.cu")


def test_options_stay_text_and_an_image_needs_no_compiler(tmp_path, context):
    folder = tmp_path / 'a "b" \\c debug=2'
    folder.mkdir()
    (folder / "k.h").write_text("template <class T> __global__ void k(T *x) { *x = VALUE; }")
    (tmp_path / "k.cu").write_text("#include <k.h>")
    target = "compute_75" if context.device.kind == "cuda" else "portable"
    options = {"include": [folder], "define": {"VALUE": "2 + 3"}, "instance": "k<int>"}
    assert ambi.compile(tmp_path / "k.cu", tmp_path / "k.ambi", target=target, **options) == [
        target
    ]
    for module in (
        ambi.Module.load(tmp_path / "k.ambi"),
        ambi.Module.from_image((tmp_path / "k.ambi").read_bytes()),
    ):
        x = np.zeros(1, np.int32)
        assert module.kernel_names == list(module) == ["k<int>"]
        module["k<int>"][1, 1](x)
        assert x[0] == 5
