"""Sparse matrices: making them, products, algebra, and the way back to SciPy."""

from __future__ import annotations

import ctypes
import importlib
import math
from typing import Any, Literal

import numpy as np
from numpy.typing import DTypeLike

from . import _entries, capi
from ._array import Array
from ._context import Context, Resource, context_for, require
from ._descriptor import Descriptor
from ._entries import INT32, INT64, index_dtype, is_sparse
from ._errors import ArgumentError, decode
from ._functions import Product, callbacks, from_operator
from ._operands import array, dtype_of, operand, result
from ._options import Path, Setting, choose, encode, option_string
from ._types import CODES, DTYPES, Host, Scalar, is_number, native, one, scalar_dtype, scalar_name

OPERATIONS = {"N": capi.AMBI_NO_TRANSPOSE, "T": capi.AMBI_TRANSPOSE}
OPERATIONS["H"] = capi.AMBI_CONJUGATE_TRANSPOSE
NORMS: dict[float | str, int] = {
    "fro": capi.AMBI_MATRIX_NORM_FROBENIUS,
    "max": capi.AMBI_MATRIX_NORM_MAX,
    1: capi.AMBI_MATRIX_NORM_1,
    math.inf: capi.AMBI_MATRIX_NORM_INFINITY,
}


def matrix_settings(dtype: DTypeLike | None, options: dict[str, Setting]) -> dict[str, Setting]:
    return {"type": scalar_name(dtype), **options}


class Matrix(Resource):
    """A sparse matrix on the device, in float32, float64, complex64 or complex128.

    `source` is any sparse matrix or array of SciPy's or CuPy's, a dense array, a SciPy
    LinearOperator, or a Matrix to convert. Whatever makes a matrix takes `dtype` and the options
    format and dictionary. SciPy's iterative solvers take a Matrix, as does `aslinearoperator`.
    """

    _pointer_type = ctypes.POINTER(capi.ambi_matrix)
    _destroy = capi.ambi_matrix_destroy
    __array_ufunc__ = None  # so that NumPy leaves `x @ A` and `2 * A` to this class

    def __init__(
        self,
        source: Any,
        dtype: DTypeLike | None = None,
        *,
        context: Context | None = None,
        **options: Setting,
    ) -> None:
        context = context_for(context, source)
        if isinstance(source, Matrix):
            self._begin(context)
            self._create(
                capi.ambi_matrix_convert, source, option_string(matrix_settings(dtype, options))
            )
        elif hasattr(source, "matvec"):
            if options:
                raise ArgumentError(
                    f"an operator has no entries, and takes no {', '.join(options)}"
                )
            adjoint = from_operator(source.rmatvec) if hasattr(source, "rmatvec") else None
            element = scalar_dtype(source.dtype if dtype is None else dtype)
            self._of_function(context, from_operator(source.matvec), adjoint, source.shape, element)
        else:
            self._begin(context)
            _entries.from_any(self, source, matrix_settings(dtype, options))

    # Making

    def _of_function(
        self,
        context: Context,
        product: Product,
        adjoint: Product | None,
        shape: Any,
        dtype: DTypeLike,
    ) -> None:
        scalar_name(dtype)
        code = CODES[native(dtype)]
        rows, cols = shape
        needs, functions = callbacks(context, product, adjoint)
        self._begin(context, needs)
        if isinstance(rows, Descriptor):
            require(Descriptor, cols, "cols, like rows,")
            self._create(capi.ambi_matrix_from_function_distributed, rows, cols, code, *functions)
        else:
            self._create(capi.ambi_matrix_from_function, context, code, rows, cols, *functions)

    @classmethod
    def from_csr(
        cls,
        offsets: Any,
        columns: Any,
        values: Any,
        shape: tuple[int, int],
        dtype: DTypeLike | None = None,
        *,
        context: Context | None = None,
        **options: Setting,
    ) -> Matrix:
        """From arrays on the host or the device. Rows may be unsorted; duplicates are summed."""
        self = cls._blank(context_for(context, offsets, columns, values))
        _entries.from_lines(
            self, "csr", (offsets, columns, values), shape, matrix_settings(dtype, options)
        )
        return self

    @classmethod
    def from_csc(
        cls,
        offsets: Any,
        rows: Any,
        values: Any,
        shape: tuple[int, int],
        dtype: DTypeLike | None = None,
        *,
        context: Context | None = None,
        **options: Setting,
    ) -> Matrix:
        """The same from compressed columns."""
        self = cls._blank(context_for(context, offsets, rows, values))
        _entries.from_lines(
            self, "csc", (offsets, rows, values), shape, matrix_settings(dtype, options)
        )
        return self

    @classmethod
    def from_triplets(
        cls,
        rows: Any,
        columns: Any,
        values: Any,
        shape: tuple[int, int],
        dtype: DTypeLike | None = None,
        *,
        context: Context | None = None,
        **options: Setting,
    ) -> Matrix:
        """The same from each entry's row, column and value, in any order."""
        self = cls._blank(context_for(context, rows, columns, values))
        _entries.from_triplets(
            self, (rows, columns, values), shape, matrix_settings(dtype, options)
        )
        return self

    @classmethod
    def from_function(
        cls,
        product: Product,
        shape: tuple[int, int] | tuple[Descriptor, Descriptor],
        dtype: DTypeLike = np.float64,
        *,
        adjoint: Product | None = None,
        context: Context | None = None,
    ) -> Matrix:
        """A matrix with no entries. `product(x, y)` sets all of y to A x, or returns that.

        `adjoint` does the same for A^H x. Their arrays, and memory shared from them, last only
        until they return. What they raise is raised by the call that needed them.
        """
        self = cls.__new__(cls)
        self._of_function(context_for(context, *shape), product, adjoint, shape, dtype)
        return self

    @classmethod
    def read(
        cls,
        path: Path,
        dtype: DTypeLike | None = None,
        *,
        context: Context | None = None,
        **options: Setting,
    ) -> Matrix:
        """From a file, whose content tells its format."""
        self = cls._blank(context_for(context))
        text = option_string(matrix_settings(dtype, options))
        self._create(capi.ambi_matrix_read, self.context, encode(path), text)
        return self

    @classmethod
    def generate(
        cls,
        problem: str,
        dtype: DTypeLike | None = None,
        *,
        context: Context | None = None,
        **options: Setting,
    ) -> Matrix:
        """A model problem such as "poisson3d:64"; `ambi.generators` lists them."""
        self = cls._blank(context_for(context))
        text = option_string(matrix_settings(dtype, options))
        self._create(capi.ambi_matrix_generate, self.context, encode(problem), text)
        return self

    def _derive(self, function: object, *arguments: object, options: dict[str, Setting]) -> Matrix:
        made = Matrix._blank(self.context)
        made._create(function, *arguments, option_string(options))
        return made

    # What it is

    def _count(self, function: object) -> int:
        return int(self.context._ask(function, self))

    @property
    def shape(self) -> tuple[int, int]:
        """Of a distributed matrix, the rows and columns that this process owns."""
        return capi.ambi_matrix_rows(self._pointer), capi.ambi_matrix_cols(self._pointer)

    @property
    def dtype(self) -> np.dtype[Any]:
        return DTYPES[capi.ambi_matrix_type(self._pointer)]

    @property
    def nnz(self) -> int:
        """The entries that this process stores."""
        return self._count(capi.ambi_matrix_nnz)

    @property
    def total_nnz(self) -> int:
        """The entries on all processes."""
        return self._count(capi.ambi_matrix_total_nnz)

    @property
    def value_count(self) -> int:
        """How many values `set_values` takes."""
        return self._count(capi.ambi_matrix_value_count)

    @property
    def format(self) -> str:
        return decode(self.context._ask(capi.ambi_matrix_format, self))

    @property
    def block_size(self) -> int:
        """The side of the dense blocks that share an index."""
        return self._count(capi.ambi_matrix_block_size)

    @property
    def has_dictionary(self) -> bool:
        return bool(self._count(capi.ambi_matrix_has_dictionary))

    @property
    def nbytes(self) -> int:
        """The device memory that it takes."""
        return self._count(capi.ambi_matrix_bytes)

    @property
    def row_descriptor(self) -> Descriptor | None:
        """None unless it is distributed."""
        return Descriptor._of_matrix(self, capi.ambi_matrix_row_descriptor)

    @property
    def col_descriptor(self) -> Descriptor | None:
        """It has the ghosts that a product needs."""
        return Descriptor._of_matrix(self, capi.ambi_matrix_col_descriptor)

    def __repr__(self) -> str:
        about = f"{self.shape[0]} by {self.shape[1]}, {self.dtype}, {self.nnz} entries"
        return f"<ambi.Matrix of {about}, as {self.format} on {self.context.device}>"

    # The way out

    def to_csr(self) -> tuple[Host, Host, Host]:
        """Offsets, sorted columns and values, as NumPy arrays."""
        with self.context._gate:
            index = INT32 if self.nnz < 2**31 else INT64
            offsets, columns = np.empty(self.shape[0] + 1, index), np.empty(self.nnz, index)
            arrays = offsets, columns, np.empty(self.nnz, self.dtype)
            self.context._call(capi.ambi_matrix_export_csr, self, CODES[index], *arrays, None)
        return arrays

    def to_scipy(self) -> Any:
        """A scipy.sparse.csr_array. If distributed, its columns are col_descriptor's local ones."""
        rows, cols = self.shape
        ghosts = self.col_descriptor.ghosts if self.col_descriptor is not None else 0
        sparse = importlib.import_module("scipy.sparse")
        return sparse.csr_array(self.to_csr()[::-1], shape=(rows, cols + ghosts))

    def write(self, path: Path) -> None:
        """To a file whose suffix names its format, or else Matrix Market. It is exact."""
        self.context._call(capi.ambi_matrix_write, self, encode(path))

    def diagonal(self) -> Array:
        made = Array(min(self.shape), self.dtype, context=self.context)
        self.context._call(capi.ambi_matrix_diagonal, self, made)
        return made

    def norm(self, ord: float | Literal["fro", "max"] = "fro") -> float:
        """Frobenius's, the largest modulus, the 1-norm, or with `math.inf` that norm."""
        found = ctypes.c_double()
        self.context._call(
            capi.ambi_matrix_norm, self, choose("ord", NORMS, ord), ctypes.byref(found)
        )
        return found.value

    # Products

    def apply(
        self,
        x: Any,
        *,
        out: Any = None,
        alpha: Scalar = 1,
        beta: Scalar = 0,
        op: Literal["N", "T", "H"] = "N",
    ) -> Array:
        """out = alpha op(A) x + beta out, for a vector or for columns. op is A, A^T or A^H."""
        operation, dtype = choose("op", OPERATIONS, op), self.dtype
        rows, cols = self.shape if op == "N" else self.shape[::-1]
        y = None if out is None else result(out, self.context)
        x = operand(x, dtype, self.context, y)
        if x.ndim not in (1, 2) or (y is not None and y.ndim != x.ndim):
            shapes = f"x of shape {x.shape}" + ("" if y is None else f" into {y.shape}")
            raise ArgumentError(f"a matrix of {rows} by {cols} cannot multiply {shapes}")
        if y is None:
            y = Array((rows, *x.shape[1:]), dtype, context=self.context)
        product = capi.ambi_spmv_op_general if x.ndim == 1 else capi.ambi_spmm_general
        self.context._call(product, operation, one(alpha, dtype), self, x, one(beta, dtype), y)
        return y

    def _times(self, x: Any, op: Literal["N", "T", "H"]) -> Array:
        """A real matrix takes a complex x part by part, through the host."""
        if self.dtype.kind == "c" or dtype_of(x, self.context).kind != "c":
            return self.apply(x, op=op)
        host = array(x, context=self.context).read()
        real, imaginary = (self.apply(part, op=op).read() for part in (host.real, host.imag))
        joined = real.astype(np.result_type(real, np.complex64))
        joined.imag = imaginary
        return array(joined, context=self.context)

    def __matmul__(self, other: Any) -> Any:
        if isinstance(other, Matrix) or is_sparse(other):
            return self._derive(capi.ambi_matrix_product, self, self._peer(other), options={})
        return self._times(other, "N")

    def __rmatmul__(self, other: Any) -> Any:
        if is_sparse(other):
            return self._peer(other) @ self
        return self._times(operand(other, dtype_of(other, self.context), self.context).T, "T").T

    def matvec(self, x: Any) -> Host:
        """A x as a NumPy array, which is what SciPy asks of an operator."""
        return self._times(x, "N").read()

    def rmatvec(self, x: Any) -> Host:
        """A^H x likewise."""
        return self._times(x, "H").read()

    matmat = matvec
    rmatmat = rmatvec

    # Algebra

    def _peer(self, other: Any) -> Matrix:
        return (
            other if isinstance(other, Matrix) else Matrix(other, self.dtype, context=self.context)
        )

    def transpose(self, *, conjugate: bool = False, **options: Setting) -> Matrix:
        """A new matrix. `apply` multiplies by a transpose that follows this one's values."""
        operation = OPERATIONS["H" if conjugate else "T"]
        return self._derive(capi.ambi_matrix_transpose, operation, self, options=options)

    @property
    def T(self) -> Matrix:
        return self.transpose()

    def add(self, other: Any, alpha: Scalar = 1, beta: Scalar = 1, **options: Setting) -> Matrix:
        """alpha A + beta B, as a new matrix on the union of the patterns."""
        terms = one(alpha, self.dtype), self, one(beta, self.dtype), self._peer(other)
        return self._derive(capi.ambi_matrix_sum_general, *terms, options=options)

    def __add__(self, other: Any) -> Matrix:
        return self.add(other) if isinstance(other, Matrix) or is_sparse(other) else NotImplemented

    def __sub__(self, other: Any) -> Matrix:
        is_matrix = isinstance(other, Matrix) or is_sparse(other)
        return self.add(other, 1, -1) if is_matrix else NotImplemented

    def __mul__(self, alpha: Scalar) -> Matrix:
        if not is_number(alpha):
            return NotImplemented
        is_complex = isinstance(alpha, complex | np.complexfloating)
        made = Matrix(self, np.result_type(self.dtype, np.complex64) if is_complex else None)
        made.scale(alpha)
        return made

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: Any) -> Matrix:
        return self.add(other, -1, 1) if is_sparse(other) else NotImplemented

    def __truediv__(self, number: Scalar) -> Matrix:
        return self * (1 / number)

    def __imul__(self, alpha: Scalar) -> Matrix:
        self.scale(alpha)
        return self

    def __itruediv__(self, number: Scalar) -> Matrix:
        return self.__imul__(1 / number)

    def __neg__(self) -> Matrix:
        return self * -1

    # Changes, which keep the pattern and which its solvers notice

    def _optional(self, values: Any, *written: Array | None) -> Array | None:
        return None if values is None else operand(values, self.dtype, self.context, *written)

    def set_values(self, values: Any) -> None:
        """Replaces all values: in the order first given, or else in that of `to_csr`."""
        given = operand(values, scalar_dtype(dtype_of(values, self.context)), self.context)
        by_rows = given if given.order == "C" else array(given, order="C")
        self.context._call(capi.ambi_matrix_set_values, self, by_rows)

    def set_product(self, a: Matrix, b: Matrix) -> None:
        """Computes the values of this matrix, `a @ b`, again after theirs have changed."""
        require(Matrix, a, "a")
        require(Matrix, b, "b")
        self.context._call(capi.ambi_matrix_product_values, a, b, self)

    def scale(self, alpha: Scalar) -> None:
        """A = alpha A"""
        self.context._call(capi.ambi_matrix_scale_general, one(alpha, self.dtype), self)

    def scale_rows_cols(self, left: Any = None, right: Any = None) -> None:
        """A = diag(left) A diag(right)"""
        sides = self._optional(left), self, self._optional(right)
        self.context._call(capi.ambi_matrix_scale_rows_cols, *sides)

    def add_diagonal(self, alpha: Scalar = 1, d: Any = None) -> None:
        """A += alpha diag(d), or alpha I. The whole diagonal must be stored."""
        term = one(alpha, self.dtype), self._optional(d)
        self.context._call(capi.ambi_matrix_add_diagonal_general, *term, self)

    def dirichlet(
        self,
        indices: Any,
        values: Any = None,
        b: Any = None,
        *,
        diagonal: float = 1,
        symmetric: bool = True,
    ) -> None:
        """Changes A and b so that x[indices] = values. If `symmetric`, columns are cleared too."""
        kind = capi.AMBI_DIRICHLET_ROWS_AND_COLUMNS if symmetric else capi.AMBI_DIRICHLET_ROWS
        where = operand(indices, index_dtype(self.context, indices), self.context)
        side = None if b is None else result(b, self.context)
        given = self._optional(np.full(where.size, values) if is_number(values) else values, side)
        what = kind, where, given, float(diagonal), None
        self.context._call(capi.ambi_matrix_dirichlet, *what, self, side)

    # For solvers that are set up afterwards. None takes each back.

    def set_null_space(self, vectors: Any) -> None:
        """A vector, or up to 16 columns, with A v = 0."""
        self.context._call(capi.ambi_matrix_set_null_space, self, self._optional(vectors))

    def set_near_null_space(self, vectors: Any, block_size: int = 1) -> None:
        """Vectors that A nearly annihilates, for multigrid; a node has `block_size` unknowns."""
        given = self._optional(vectors)
        self.context._call(capi.ambi_matrix_set_near_null_space, self, block_size, given)

    def set_coordinates(self, coordinates: Any) -> None:
        """Makes those an elastic body's rigid modes, from a row of 2 or 3 coordinates a node."""
        if coordinates is None:
            self.set_near_null_space(None)
            return
        nodes = array(coordinates, np.float64, order="C", context=self.context)
        if nodes.ndim != 2:
            raise ArgumentError(
                f"coordinates have a row for each node, not the shape {nodes.shape}"
            )
        self.context._call(capi.ambi_matrix_set_coordinates, self, nodes.shape[1], nodes)

    # Collective

    def redistribute(
        self, rows: Descriptor, cols: Descriptor | None = None, **options: Setting
    ) -> Matrix:
        """A copy with other owners. The columns' are the rows', unless given."""
        owners = rows, rows if cols is None else cols
        for each in owners:
            require(Descriptor, each, "each of rows and cols")
        return self._derive(capi.ambi_matrix_redistribute, self, *owners, options=options)

    def gather(self, root: int = 0, **options: Setting) -> Matrix | None:
        """The whole matrix on the process `root`, and None on the others."""
        whole = self._derive(capi.ambi_matrix_gather, self, root, options=options)
        return whole if whole._pointer else None
