"""Indices and values on their way into a matrix, from the host or the device."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np

from . import _foreign, capi
from ._array import Array, host_values
from ._context import Context, Resource
from ._errors import ArgumentError
from ._operands import dtype_of, operand
from ._options import Setting, option_string
from ._types import CODES, Host, cast, dense, refuse_mask, scalar_dtype

Three: TypeAlias = tuple[Any, Any, Any]
Settings: TypeAlias = dict[str, Setting]

INT32, INT64 = np.dtype(np.int32), np.dtype(np.int64)


def is_sparse(value: object) -> bool:
    return hasattr(value, "tocsr")


def index_dtype(context: Context, *indices: Any) -> np.dtype[Any]:
    dtypes = [dtype_of(each, context) for each in indices]
    for each in dtypes:
        refuse_mask(each)
    return INT32 if all(each == INT32 for each in dtypes) else INT64


def vector(values: Any, dtype: np.dtype[Any], context: Context, what: str) -> Array | Host:
    """It stays on the side where it is."""
    held: Array | Host
    if isinstance(values, Array) or _foreign.is_on_device(values):
        held = operand(values, dtype, context)
    else:
        held = dense(cast(host_values(values), dtype))
    if held.ndim != 1:
        raise ArgumentError(f"{what} must have one dimension, not the shape {held.shape}")
    return held


def vectors_of(arrays: Three, context: Context) -> list[Array | Host]:
    """Two lists of indices of one type, and the values."""
    *indices, values = arrays
    index, element = index_dtype(context, *indices), scalar_dtype(dtype_of(values, context))
    held = [vector(each, index, context, "the indices") for each in indices]
    return [*held, vector(values, element, context, "the values")]


@contextlib.contextmanager
def addresses(*vectors: Array | Host) -> Iterator[list[int]]:
    with contextlib.ExitStack() as loans:
        yield [
            loans.enter_context(each.lend("device", "read"))
            if isinstance(each, Array)
            else each.ctypes.data
            for each in vectors
        ]


def check_offsets(offsets: Array | Host, lines: int, room: int, base: int) -> None:
    """The library trusts the arrays to be as long as the offsets say."""
    if offsets.size != lines + 1:
        raise ArgumentError(f"there are {offsets.size} offsets, where {lines + 1} are needed")
    if lines >= 0 and (count := int(offsets[-1]) - base) > room:
        raise ArgumentError(f"the offsets promise {count} entries, and there are only {room}")


def create(
    matrix: Resource,
    function: object,
    sizes: tuple[int, ...],
    vectors: list[Array | Host],
    settings: Settings,
) -> None:
    index, _, element = (CODES[each.dtype] for each in vectors)
    with matrix.context._gate, addresses(*vectors) as (first, second, values):
        what = index, first, second, element, values, option_string(settings)
        matrix._create(function, matrix.context, *sizes, *what)


def from_lines(
    matrix: Resource, format: str, arrays: Three, shape: tuple[int, int], settings: Settings
) -> None:
    """`arrays` are the offsets, indices and values of "csr" or "csc"."""
    rows, cols = shape
    offsets, indices, values = vectors = vectors_of(arrays, matrix.context)
    base = 1 if settings.get("base") in (1, "1") else 0
    check_offsets(offsets, rows if format == "csr" else cols, min(indices.size, values.size), base)
    function = capi.ambi_matrix_from_csr if format == "csr" else capi.ambi_matrix_from_csc
    create(matrix, function, (rows, cols), vectors, settings)


def from_triplets(
    matrix: Resource, arrays: Three, shape: tuple[int, int], settings: Settings
) -> None:
    rows, cols = shape
    i, j, values = vectors = vectors_of(arrays, matrix.context)
    if not i.size == j.size == values.size:
        raise ArgumentError(f"there are {i.size} rows, {j.size} columns and {values.size} values")
    create(matrix, capi.ambi_matrix_from_triplets, (rows, cols, i.size), vectors, settings)


def from_any(matrix: Resource, source: Any, settings: Settings) -> None:
    """The values of CSR, CSC, BSR and COO keep their order, for `set_values`."""
    if "base" in settings:
        raise ArgumentError("base is for indices that you give, as to Matrix.from_triplets")
    if not is_sparse(source):
        given, source = source, np.asarray(host_values(source))
        if source.dtype.hasobject:
            raise TypeError(
                f"a {type(given).__name__} is no matrix; a LinearOperator can stand for one"
            )
    if len(source.shape) != 2:
        raise ArgumentError(f"a matrix has two dimensions, not the shape {source.shape}")
    if not is_sparse(source):
        i, j = np.nonzero(source)
        from_triplets(matrix, (i, j, source[i, j]), source.shape, settings)
    elif source.format in ("coo", "bsr"):
        a = source.tocoo(copy=False)
        from_triplets(matrix, (a.row, a.col, a.data), a.shape, settings)
    else:
        a = source if source.format == "csc" else source.tocsr()
        from_lines(matrix, a.format, (a.indptr, a.indices, a.data), a.shape, settings)
