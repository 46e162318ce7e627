"""Assembling a matrix from entries and elements."""

from __future__ import annotations

import ctypes
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from . import capi
from ._array import host_values
from ._context import Context, Resource, context_for, require
from ._descriptor import Descriptor
from ._errors import ArgumentError
from ._matrix import Matrix
from ._options import Setting, option_string
from ._types import CODES, Host, cast, cast_indices, dense, native, scalar_name


class Builder(Resource):
    """Collects entries on the host. With descriptors for a shape, any process adds any entry.

    It takes a matrix's options; and with below_base="skip", a negative index drops its entries.
    """

    _pointer_type = ctypes.POINTER(capi.ambi_builder)
    _destroy = capi.ambi_builder_destroy

    def __init__(
        self,
        shape: tuple[int, int] | tuple[Descriptor, Descriptor],
        dtype: DTypeLike = np.float64,
        *,
        context: Context | None = None,
        **options: Setting,
    ) -> None:
        rows, cols = shape
        scalar_name(dtype)
        if "element_order" in options:
            raise ArgumentError("element_order is not needed: NumPy's arrays know their order")
        self.dtype = native(dtype)
        self._begin(context_for(context, rows))
        what = rows, cols, CODES[self.dtype], option_string(options)
        if isinstance(rows, Descriptor):
            require(Descriptor, cols, "cols, like rows,")
            self._create(capi.ambi_builder_create_distributed, *what)
        else:
            self._create(capi.ambi_builder_create, self.context, *what)

    def _add(self, count: int, m: int, n: int, *arrays: Host) -> None:
        what = count, m, n, capi.AMBI_I64, *map(dense, arrays)
        self.context._call(capi.ambi_builder_add_elements, self, *what)

    def add(self, rows: ArrayLike, columns: ArrayLike, values: ArrayLike) -> None:
        """A[rows, columns] += values: one entry, or arrays of them, which are broadcast."""
        i, j, given = np.broadcast_arrays(
            cast_indices(host_values(rows)),
            cast_indices(host_values(columns)),
            cast(host_values(values), self.dtype),
        )
        self._add(i.size, 1, 1, i, j, given)

    def add_elements(self, rows: ArrayLike, columns: ArrayLike, values: ArrayLike) -> None:
        """Adds dense elements: rows of shape (count, m), columns (count, n), values (count, m, n).

        One element needs no first axis, and the values are broadcast.
        """
        i, j = (np.atleast_2d(cast_indices(host_values(each))) for each in (rows, columns))
        if i.ndim != 2 or j.ndim != 2 or len(i) != len(j):
            raise ArgumentError(f"rows of shape {i.shape} do not go with columns of {j.shape}")
        count, m, n = *i.shape, j.shape[1]
        self._add(
            count, m, n, i, j, np.broadcast_to(cast(host_values(values), self.dtype), (count, m, n))
        )

    def add_rows(self, rows: ArrayLike, matrix: Any) -> None:
        """Adds a SciPy sparse matrix, whose row k goes to rows[k]: a process's own rows, say."""
        where, entries = cast_indices(host_values(rows)), matrix.tocoo()
        if where.shape != entries.shape[:1]:
            raise ArgumentError(f"there are {where.size} indices for {entries.shape[0]} rows")
        self.add(where[entries.row], entries.col, entries.data)

    def assemble(self) -> Matrix:
        """A new matrix of what it holds, with duplicates summed."""
        made = Matrix._blank(self.context)
        made._create(capi.ambi_builder_assemble, self)
        return made

    def reassemble(self, matrix: Matrix) -> None:
        """Gives its values to a matrix assembled from the same indices, with no new analysis."""
        require(Matrix, matrix, "matrix")
        self.context._call(capi.ambi_builder_reassemble, self, matrix)

    def clear(self) -> None:
        """Forgets all that was added, and keeps the memory."""
        self.context._call(capi.ambi_builder_clear, self)
