"""Who owns which indices, among a context's processes."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from . import capi
from ._array import Array, host_values
from ._context import Context, Resource, context_for
from ._errors import ArgumentError
from ._family import Family
from ._operands import asarray, operand, result
from ._options import Path, choose, encode, option_string
from ._types import Host, cast_indices, dense, scalar_name
from ._vector import NORMS, in_common

if TYPE_CHECKING:
    from ._matrix import Matrix


def index_list(indices: ArrayLike, dtype: DTypeLike) -> Host:
    return dense(cast_indices(host_values(indices), dtype).reshape(-1))


class Descriptor(Resource):
    """Which global indices each process owns; as made here, an equal share of consecutive ones.

    Local indices number the owned ones, and then the ghosts: copies of what others own. A
    distributed vector is an ordinary array of the owned elements. All that makes a descriptor, or
    takes an array, is collective.
    """

    _pointer_type = ctypes.POINTER(capi.ambi_descriptor)
    _destroy = capi.ambi_descriptor_destroy

    def __init__(self, total: int, *, context: Context | None = None) -> None:
        self._begin(context_for(context))
        self._create(capi.ambi_descriptor_from_blocks, self.context, total, None)

    @classmethod
    def from_count(cls, owned: int, *, context: Context | None = None) -> Descriptor:
        """This process owns so many indices, after those of the process before."""
        self = cls._blank(context_for(context))
        self._create(capi.ambi_descriptor_from_count, self.context, owned, None)
        return self

    @classmethod
    def from_owners(cls, owners: ArrayLike, *, context: Context | None = None) -> Descriptor:
        """From the rank of each index's owner, in a list that is the same everywhere."""
        self, ranks = cls._blank(context_for(context)), index_list(owners, np.intc)
        self._create(capi.ambi_descriptor_from_owners, self.context, ranks.size, ranks, None)
        return self

    @classmethod
    def from_indices(cls, indices: ArrayLike, *, context: Context | None = None) -> Descriptor:
        """This process owns these. Together the lists hold each index once."""
        self, own = cls._blank(context_for(context)), index_list(indices, np.int64)
        self._create(capi.ambi_descriptor_from_indices, self.context, own.size, own, None)
        return self

    @classmethod
    def from_graph(cls, a: Matrix) -> Descriptor:
        """As METIS cuts a distributed matrix's graph. `Matrix.redistribute` then moves it."""
        self = cls._blank(context_for(None, a))
        self._create(capi.ambi_descriptor_from_graph, a)
        return self

    @classmethod
    def _of_matrix(cls, matrix: Matrix, getter: object) -> Descriptor | None:
        self = cls._blank(matrix.context, matrix, is_owned=False)
        self._adopt(matrix.context._ask(getter, matrix))
        return self if self._pointer else None

    def with_ghosts(self, indices: ArrayLike) -> Descriptor:
        """The same owners, with these global indices as the ghosts."""
        made, ghosts = Descriptor._blank(self.context), index_list(indices, np.int64)
        made._create(capi.ambi_descriptor_with_ghosts, self, ghosts.size, ghosts)
        return made

    @property
    def total(self) -> int:
        return capi.ambi_descriptor_total(self._pointer)

    @property
    def owned(self) -> int:
        return capi.ambi_descriptor_owned(self._pointer)

    @property
    def ghosts(self) -> int:
        return capi.ambi_descriptor_ghosts(self._pointer)

    def __repr__(self) -> str:
        return f"<ambi.Descriptor of {self.total}: {self.owned} owned, {self.ghosts} ghosts>"

    def _translate(self, function: Any, indices: ArrayLike) -> Any:
        given = cast_indices(host_values(indices))
        with self.context._gate:
            found = (function(self._pointer, each) for each in map(int, given.flat))
            return np.fromiter(found, np.int64, given.size).reshape(given.shape)[()]

    def to_global(self, indices: ArrayLike) -> Any:
        """Of one local index or of an array; -1 for one that this process does not have."""
        return self._translate(capi.ambi_descriptor_to_global, indices)

    def to_local(self, indices: ArrayLike) -> Any:
        """The other way."""
        return self._translate(capi.ambi_descriptor_to_local, indices)

    @property
    def indices(self) -> Host:
        """The global indices that this process owns."""
        return np.asarray(self.to_global(np.arange(self.owned)))

    def exchange(self, x: Any) -> None:
        """Sets each ghost to its owner's value. x has an element or a row for each local index."""
        self.context._call(capi.ambi_descriptor_exchange, self, by_rows(result(x, self.context)))

    def accumulate(self, x: Any) -> None:
        """Adds each ghost to its owner's value."""
        self.context._call(capi.ambi_descriptor_accumulate, self, by_rows(result(x, self.context)))

    def scatter(self, whole: Any, dtype: DTypeLike = np.float64, root: int = 0) -> Array:
        """This process's part of a vector that `root` has. The others may give None."""
        part = Array(self.owned, dtype, context=self.context)
        with self.context.agree():
            is_root = self.context.rank == root
            given = operand(whole, part.dtype, self.context) if is_root else None
        self.context._call(capi.ambi_descriptor_scatter, self, root, given, part)
        return part

    def gather(self, part: Any, root: int = 0) -> Array | None:
        """The whole vector on the process `root`, and None on the others."""
        own = asarray(part, context=self.context)
        is_root = self.context.rank == root
        whole = Array(self.total, own.dtype, context=self.context) if is_root else None
        self.context._call(capi.ambi_descriptor_gather, self, root, own, whole)
        return whole

    def vdot(self, x: Any, y: Any) -> Any:
        """`ambi.vdot` over all processes."""
        x, y = in_common(self.context, x, y)
        total = np.zeros((), x.dtype)
        self.context._call(capi.ambi_descriptor_dot_general, self, x, y, total)
        return total.item()

    def norm(self, x: Any, ord: float = 2) -> float:
        """`ambi.norm` over all processes."""
        found = ctypes.c_double()
        what = *in_common(self.context, x), choose("ord", NORMS, ord)
        self.context._call(capi.ambi_descriptor_norm, self, *what, ctypes.byref(found))
        return found.value

    def read_vector(self, path: Path, dtype: DTypeLike | None = None) -> Array:
        """This process's part of the vector in a file."""
        part = Array._member(self.context, Family())
        options = option_string({"type": scalar_name(dtype)})
        part._create(capi.ambi_descriptor_read, self, encode(path), options)
        return part._as_vector()

    def write_vector(self, part: Any, path: Path) -> None:
        """Gathers the parts on process 0, which writes them."""
        (own,) = in_common(self.context, part)
        self.context._call(capi.ambi_descriptor_write, self, own, encode(path))


def by_rows(x: Array) -> Array:
    if x.order != "C":
        raise ArgumentError("an index's values must lie side by side, so the array needs C's order")
    return x
