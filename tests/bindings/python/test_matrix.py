"""Matrices, against SciPy."""

import math

import ambi
import numpy as np
import pytest
import scipy.io
import scipy.sparse as sp
import scipy.sparse.linalg as spla
from numpy.testing import assert_allclose, assert_array_equal

FORMATS = ["csr", "csc", "coo", "bsr", "dia", "dok", "lil"]


@pytest.fixture
def dense(random):
    values = random.random((5, 4)) + 1j * random.random((5, 4))
    return values * (random.random((5, 4)) < 0.6)


def entries_of(a):
    return a.to_scipy().toarray()


@pytest.mark.parametrize("kind", ["array", "matrix"])
@pytest.mark.parametrize("format", FORMATS)
def test_each_of_scipys_formats_is_taken(dense, format, kind):
    assert_array_equal(entries_of(ambi.Matrix(getattr(sp, f"{format}_{kind}")(dense))), dense)


@pytest.mark.parametrize(
    ("given", "kept"), [("?", "d"), ("q", "d"), ("e", "f"), (">f4", "f"), ("F", "F")]
)
def test_values_get_the_nearest_scalar_type(given, kept):
    a = ambi.Matrix(np.eye(2, dtype=given))
    assert a.dtype == kept
    assert_array_equal(entries_of(a), np.eye(2))


def test_indices_may_be_strided_mixed_unsorted_or_on_the_device():
    offsets, columns = np.array([0, 9, 3, 9, 4], ">i8")[::2], np.array([1, 0, 1, 0], np.uint8)
    values = [1, 2, 3, 4]
    for make in (lambda host: host, ambi.array):
        a = ambi.Matrix.from_csr(*map(make, (offsets, columns, values)), (2, 2), format="ell")
        assert (a.format, a.nnz, a.value_count) == ("ell", 3, 4)
        assert_array_equal(entries_of(a), [[2, 4], [4, 0]])
    a = ambi.Matrix.from_csc(offsets + 1, columns + 1, values, (2, 2), base=1)
    assert_array_equal(entries_of(a), [[2, 4], [4, 0]])
    assert ambi.Matrix.from_triplets([], [], [], (0, 3)).shape == (0, 3)


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: ambi.Matrix.from_csr([0, 1], [0], [1], (2, 2)), ValueError, "3 are needed"),
        (lambda: ambi.Matrix.from_csr([0, 9**9], [0], [1], (1, 1)), ValueError, "promise"),
        (lambda: ambi.Matrix.from_csr([0, 9**9, 1], [0], [1], (2, 1)), ValueError, "offset"),
        (lambda: ambi.Matrix.from_triplets([0, 0], [0], [1], (1, 1)), ValueError, "2 rows"),
        (lambda: ambi.Matrix.from_triplets([0.5], [0], [1], (1, 1)), TypeError, "float64"),
        (lambda: ambi.Matrix.from_triplets([7], [0], [1], (1, 1)), ValueError, "7"),
        (lambda: ambi.Matrix([[1j]], float), ValueError, "is complex"),
        (lambda: ambi.Matrix([[1]], int), TypeError, "float32"),
        (lambda: ambi.Matrix([1, 2]), ValueError, "two dimensions"),
        (lambda: ambi.Matrix(np.eye(2)) @ np.ones(3), ValueError, "3"),
        (lambda: ambi.Matrix(np.eye(2)) @ 2, ValueError, "shape"),
        (lambda: ambi.Matrix(np.eye(2)) * np.ones(2), TypeError, "ufuncs"),
        (lambda: ambi.Matrix(np.eye(2)).apply([1, 1], op="X"), ValueError, "'H'"),
    ],
)
def test_bad_input_is_refused(make, error, message):
    with pytest.raises(error, match=message):
        make()


def test_products_agree_with_numpy(dense, random):
    a, x, y = ambi.Matrix(dense), random.random((4, 3)), random.random((5, 3)) * 1j
    for each in (x[:, 0], x[:, :1], x, np.asfortranarray(x), ambi.array(x), [1, 2, 3, 4]):
        assert_allclose(a @ each, dense @ np.array(each))
    assert_allclose(y.T @ a, y.T @ dense)
    assert_allclose(a.apply(y, op="H"), dense.conj().T @ y)
    assert_allclose(ambi.Matrix(dense.real) @ (x * 1j), dense.real @ (x * 1j))
    expected = 2j * dense @ x - y
    a.apply(x, out=y, alpha=2j, beta=-1)
    assert_allclose(y, expected)


def test_algebra_agrees_with_numpy(dense):
    a, other = ambi.Matrix(dense), sp.csr_array(dense[::-1])
    assert_allclose(entries_of(2j * a - a + other), (2j - 1) * dense + dense[::-1])
    assert_allclose(entries_of(a.transpose(conjugate=True) @ -a), -dense.conj().T @ dense)
    assert_allclose(entries_of(other - (other + a) / 2), (dense[::-1] - dense) / 2)
    assert_allclose(a.diagonal(), dense.diagonal())
    for order in ("fro", 1, math.inf):
        assert_allclose(a.norm(order), np.linalg.norm(dense, order))
    square = a.T @ a
    a.scale_rows_cols(right=[1, 2, 3, 4])
    square.set_product(a.T, a)
    scaled = dense * [1, 2, 3, 4]
    assert_allclose(entries_of(square), scaled.T @ scaled)


def test_new_values_come_in_the_order_first_given():
    a = ambi.Matrix(sp.coo_array(([1.0, 2, 3], ([1, 0, 1], [1, 0, 1]))))
    a.set_values([10, 20, 30])
    a.add_diagonal(2, [1, 2])
    assert_array_equal(entries_of(a), [[22, 0], [0, 44]])


def test_a_builder_assembles_and_dirichlet_fixes_the_ends():
    builder, nodes = ambi.Builder((4, 4)), [[0, 1], [1, 2], [2, 3]]
    builder.add_elements(nodes, nodes, [[1, -1], [-1, 1]])
    a, b = builder.assemble(), np.zeros(4)
    builder.clear()
    builder.add_elements(nodes, nodes, np.asfortranarray([[2, -3], [-1, 2]]))
    builder.reassemble(a)
    assert_array_equal(entries_of(a)[1], [-1, 4, -3, 0])
    builder = ambi.Builder((4, 4), below_base="skip")
    builder.add_elements(nodes, nodes, [[1, -1], [-1, 1]])
    builder.add([-1, -1], 0, 9)
    a = builder.assemble()
    a.dirichlet([0, 3], [1, 4], b)
    assert_allclose(ambi.solve(a, b), [1, 2, 3, 4])


def test_files_agree_with_scipy(tmp_path):
    a = ambi.Matrix.generate("poisson3d:3", np.float32)
    assert "poisson3d" in ambi.generators() and (a.shape, a.dtype) == ((27, 27), np.float32)
    a.write(tmp_path / "a.mtx")
    back = ambi.Matrix.read(tmp_path / "a.mtx")
    assert_array_equal(
        entries_of(back), scipy.io.mmread(tmp_path / "a.mtx", spmatrix=False).toarray()
    )


def test_scipy_takes_a_matrix_for_an_operator(dense, poisson):
    operator = spla.aslinearoperator(ambi.Matrix(dense))
    assert_allclose(operator @ np.eye(4), dense)
    assert_allclose(operator.H @ np.eye(5), dense.conj().T)
    (largest,), _ = spla.eigsh(ambi.Matrix(poisson), k=1, tol=1e-6)
    assert_allclose(largest, 4 + 4 * math.cos(math.pi / 25), 1e-6)


def test_an_operator_of_scipys_is_a_matrix(dense):
    a = ambi.Matrix(spla.aslinearoperator(dense))
    assert_allclose(a @ np.ones(4), dense.sum(axis=1))
    assert_allclose(a.rmatvec(np.ones(5)), dense.conj().sum(axis=0))


def test_a_functions_arrays_end_with_its_call():
    kept = []

    def product(x, y):
        kept.extend([x, y[1:], np.asarray(x)])
        y[...] = x

    assert list(ambi.Matrix.from_function(product, (2, 2)) @ [1, 2]) == list(kept.pop()) == [1, 2]
    for each in kept:
        with pytest.raises(ReferenceError):
            each.read()


def test_a_mask_is_not_taken_for_indices():
    mask = np.arange(2) == 1
    rows = ambi.Descriptor(2)
    for call in [
        lambda: ambi.Matrix(np.eye(2)).dirichlet(mask),
        lambda: ambi.Matrix.from_triplets(mask, [0, 1], [1, 1], (2, 2)),
        lambda: ambi.Builder((2, 2)).add(mask, 0, 1),
        lambda: ambi.Builder((2, 2)).add_elements([0, 1], mask, 1),
        lambda: ambi.Builder((2, 2)).add_rows(mask, sp.eye_array(2)),
        lambda: ambi.Descriptor.from_indices(mask),
        lambda: rows.to_local(mask),
    ]:
        with pytest.raises(TypeError, match="not a mask"):
            call()


@pytest.mark.parametrize(
    "make",
    [sp.csr_array, sp.csc_array, sp.coo_array, lambda x: sp.bsr_array(x, blocksize=(2, 2))],
)
def test_new_values_come_in_the_order_of_scipys_data(random, make):
    values = 1 + random.random((4, 4))
    a = ambi.Matrix(make(values))
    a.set_values(make(2 * values).data)
    assert_array_equal(entries_of(a), 2 * values)


def test_new_values_are_taken_by_rows_however_they_lie(random):
    values = np.asfortranarray(1 + random.random((3, 3)))
    a = ambi.Matrix(values)
    a.set_values(2 * values)
    assert_array_equal(entries_of(a), 2 * values)


def test_scaling_in_place_reaches_a_solver():
    a = ambi.Matrix(np.eye(2))
    solver = ambi.Solver(a)
    a *= 8
    a /= 2
    assert_allclose(solver.solve([4, 8]).read(), [1, 2])


def test_a_real_matrix_is_solved_with_a_complex_side():
    assert_allclose(ambi.solve(ambi.Matrix(2 * np.eye(2)), [2j, 4]).read(), [1j, 2])


def test_what_would_be_misread_as_a_matrix_is_refused():
    with pytest.raises(ambi.ArgumentError, match="base is for"):
        ambi.Matrix(sp.coo_array(([1.0], ([1], [1]))), base=1)
    with pytest.raises(TypeError, match="SuperLU is no matrix"):
        ambi.Matrix(spla.splu(sp.eye_array(2, format="csc")))
    with pytest.raises(TypeError, match="not the number"):
        ambi.Matrix.from_function(lambda x, y: 1.0, (2, 2)) @ np.ones(2)
