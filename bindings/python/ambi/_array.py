"""Mirrored arrays, and how other libraries come to share them."""

from __future__ import annotations

import contextlib
import ctypes
import math
import operator
from collections.abc import Iterator, Sequence
from types import EllipsisType, SimpleNamespace
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import DTypeLike

from . import _core, _foreign, capi
from ._context import LEGACY_STREAM, Context, Counts, Resource, context_for
from ._errors import ArgumentError, LentError
from ._family import Family
from ._foreign import Order, Region
from ._options import choose, encode, option_string
from ._types import DTYPES, Host, Scalar, cast, code_of, dense, is_number, native, one

Shape: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
Storage: TypeAlias = Literal["mirrored", "device", "pinned", "unified"]
Side: TypeAlias = Literal["host", "device"]
Key: TypeAlias = SupportsIndex | slice | EllipsisType | tuple[SupportsIndex | slice, ...]

SIDES = {"host": capi.AMBI_HOST, "device": capi.AMBI_DEVICE}
ACCESSES = {"read": capi.AMBI_READ, "write": capi.AMBI_WRITE, "read_write": capi.AMBI_READ_WRITE}
ORDERS = {"C": capi.AMBI_ROW_MAJOR, "F": capi.AMBI_COLUMN_MAJOR}


def shape_of(shape: Shape) -> tuple[int, ...]:
    extents = tuple(map(operator.index, shape if np.iterable(shape) else [shape]))
    if len(extents) > capi.AMBI_MAX_RANK or any(extent < 0 for extent in extents):
        raise ArgumentError(f"a shape has up to 8 extents, none negative; {extents} is not one")
    return extents


def array_options(dtype: np.dtype[Any], storage: Storage) -> bytes:
    size = dtype.itemsize if code_of(dtype) == capi.AMBI_RECORD else None
    return option_string({"storage": storage, "record_bytes": size})


class Array(Resource):
    """Contiguous elements, on the host, the device or both. They move only when they must.

    A new one reads as zeros. `x[a:b]` is a view, `x[i]` an element or a row, and both can be
    assigned to. `x.read()` gives a NumPy array of its own; `numpy.asarray(x)` shares the host side.
    """

    _pointer_type = ctypes.POINTER(capi.ambi_array)
    _destroy = capi.ambi_array_destroy
    _role = _core.ROLE_ARRAY

    def __init__(
        self,
        shape: Shape,
        dtype: DTypeLike = np.float64,
        *,
        order: Order = "C",
        storage: Storage = "mirrored",
        context: Context | None = None,
    ) -> None:
        extents, element = shape_of(shape), native(dtype)
        self._family = Family()
        self._begin(context_for(context), self._family)
        what = code_of(element), math.prod(extents), array_options(element, storage)
        self._create(capi.ambi_array_create_with, self.context, *what)
        self._describe(extents, element, order)

    def _describe(self, shape: tuple[int, ...], dtype: np.dtype[Any], order: Order) -> Array:
        self._shape, self._dtype, self._order = shape, dtype, order if len(shape) > 1 else "C"
        layout = capi.ambi_shape(len(shape), choose("order", ORDERS, order), shape)
        if len(shape) != 1:
            self.context._call(capi.ambi_array_set_shape, self, ctypes.byref(layout))
        return self

    @staticmethod
    def _member(context: Context, family: Family, *, is_owned: bool = True) -> Array:
        self = Array.__new__(Array)
        if family.is_read_only:
            self._role = _core.ROLE_READ_ONLY_ARRAY
        self._begin(context, family, is_owned=is_owned)
        self._family = family
        if family.borrowed is not None:
            family.borrowed.append(self)
        return self

    def _as_vector(self) -> Array:
        """Describes an array that the library has made."""
        dtype = DTYPES[capi.ambi_array_type(self._pointer)]
        return self._describe((capi.ambi_array_length(self._pointer),), dtype, "C")

    @staticmethod
    def _wrap(region: Region, context: Context) -> Array:
        """Exporting the side makes it the true one, and orders all streams behind the context's.

        The export is a hidden handle's, which lasts as long as any view does.
        """
        order = _foreign.order_of(region)
        if order is None or region.dtype != native(region.dtype):
            raise ArgumentError(
                "ambi shares only contiguous arrays in the machine's byte order, not one with "
                f"shape {region.shape}, strides {region.strides} and type {region.dtype.str}; "
                "copy it, as with ascontiguousarray"
            )
        side = capi.AMBI_DEVICE if region.is_on_device else capi.AMBI_HOST
        options = array_options(region.dtype, "device" if region.is_on_device else "mirrored")
        whole = Array._member(context, Family(region.owner))
        what = code_of(region.dtype), math.prod(region.shape), side, region.address, options
        whole._create(capi.ambi_array_wrap, context, *what)
        whole._describe(shape_of(region.shape), region.dtype, order)._export(side)
        family = Family((whole, region.owner), region.is_read_only, whole._family.spans)
        return whole._view(0, whole.shape, order, family)

    # What it is

    @property
    def shape(self) -> tuple[int, ...]:
        return self._shape

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._dtype

    @property
    def order(self) -> Order:
        return self._order

    @property
    def ndim(self) -> int:
        return len(self._shape)

    @property
    def size(self) -> int:
        return math.prod(self._shape)

    @property
    def nbytes(self) -> int:
        return self.size * self._dtype.itemsize

    @property
    def counts(self) -> Counts:
        """The copies made for this array, its parent and its views together."""
        counters = range(capi.AMBI_COUNT_DOWNLOAD_BYTES + 1)
        return Counts(*(self.context._ask(capi.ambi_array_count, self, each) for each in counters))

    def set_name(self, name: str) -> None:
        """What AMBI_TRACE and AMBI_CHECK call it."""
        self.context._call(capi.ambi_array_set_name, self, encode(name))

    def __len__(self) -> int:
        if not self._shape:
            raise TypeError("an array of no dimensions has no length")
        return self._shape[0]

    def __repr__(self) -> str:
        return f"<ambi.Array of shape {self.shape}, {self.dtype}, on {self.context.device}>"

    def __str__(self) -> str:
        return str(self.read())

    # Views

    def _view(
        self, first: int, shape: tuple[int, ...], order: Order, family: Family | None = None
    ) -> Array:
        view = Array._member(self.context, family or self._family)
        view._create(capi.ambi_array_view, self, first, math.prod(shape))
        return view._describe(shape, self._dtype, order)

    def reshape(self, *shape: Any) -> Array:
        """A view with other extents, of which one may be -1, and with this array's own order."""
        wanted = np.broadcast_to(False, self._shape).reshape(*shape).shape
        return self._view(0, shape_of(wanted), self._order)

    @property
    def T(self) -> Array:
        """A view with the axes reversed, and so in the other order."""
        return self._view(0, self._shape[::-1], "F" if self._order == "C" else "C")

    def _locate(self, key: Key) -> tuple[int, tuple[int, ...]]:
        """The first element and the shape of what `key` selects."""
        keys = () if key is ... else key if isinstance(key, tuple) else (key,)
        if len(keys) > self.ndim or any(isinstance(each, bool) for each in keys):
            raise IndexError(f"{key} is not an index for an array of shape {self._shape}")
        keys += (slice(None),) * (self.ndim - len(keys))
        first, shape, strides = 0, [], []
        steps = _foreign.strides_of(self._shape, self._order, 1)
        for each, extent, step in zip(keys, self._shape, steps, strict=True):
            if isinstance(each, slice):
                chosen = range(extent)[each]
                first += chosen.start * step
                shape.append(len(chosen))
                strides.append(chosen.step * step)
            elif -extent <= operator.index(each) < extent:
                first += operator.index(each) % extent * step
            else:
                raise IndexError(f"the index {each} is outside an axis of {extent}")
        wanted = _foreign.strides_of(tuple(shape), self._order, 1)
        if 0 in shape:
            return 0, tuple(shape)
        if any(n > 1 and a != b for n, a, b in zip(shape, strides, wanted, strict=True)):
            raise IndexError(f"a view is contiguous, and {key} is not; index numpy.asarray(x)")
        return first, tuple(shape)

    def __getitem__(self, key: Key) -> Any:
        first, shape = self._locate(key)
        if shape or key is ...:
            return self._view(first, shape, self._order)
        element = np.empty((), self._dtype)
        self.context._call(capi.ambi_array_read, self, first, 1, element)
        return element[()]

    def __setitem__(self, key: Key, values: object) -> None:
        self._view(*self._locate(key), self._order).write(values)

    def __iter__(self) -> Iterator[Any]:
        """Elements are read at once, and rows are views."""
        return iter(self.read()) if self.ndim < 2 else map(self.__getitem__, range(len(self)))

    # Copies

    def read(self) -> Host:
        """A copy for NumPy. It waits for the work on this array."""
        host = np.empty(self._shape, self._dtype, order=self._order)
        self.context._call(capi.ambi_array_read, self, 0, self.size, host)
        return host

    def _check_writable(self) -> None:
        if self._family.is_read_only:
            raise ArgumentError("the array shares memory that is read-only, and would be written")

    def write(self, values: Any) -> None:
        """Assigns to all of it: one value, or an array of ambi's, NumPy's or a GPU library's."""
        self._check_writable()
        if not isinstance(values, Array) and _foreign.is_on_device(values):
            values = Array._wrap(_foreign.device_region(values, self.context), self.context)
        if isinstance(values, Array) and self._is_like(values):
            self.context._call(capi.ambi_array_copy, self._conformed(values), self)
            return
        host = cast(host_values(values), self._dtype)
        if host.ndim == 0 and self.size > 1:
            self.context._call(capi.ambi_array_fill, self, 0, self.size, dense(host))
            return
        try:
            host = dense(np.broadcast_to(host, self._shape), self._order)
        except ValueError:
            raise ArgumentError(f"values of shape {host.shape} do not fit {self._shape}") from None
        if self._family.touches(range(host.ctypes.data, host.ctypes.data + host.nbytes)):
            host = host.copy(order="K")
        self.context._call(capi.ambi_array_write, self, 0, self.size, host)

    def _is_like(self, other: Array) -> bool:
        mine, theirs = ((x.context, x._dtype, x._shape, x._order) for x in (self, other))
        return mine == theirs

    def copy(self) -> Array:
        """A new array, copied on the device."""
        made = Array(self._shape, self._dtype, order=self._order, context=self.context)
        self.context._call(capi.ambi_array_copy, self, made)
        return made

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Array:
        return self.copy()

    def sync(self, side: Side) -> None:
        """Brings a side up to date now."""
        self.context._call(capi.ambi_array_sync, self, choose("side", SIDES, side))

    # Arithmetic: on the device, and in this array's type and shape

    def _conformed(self, values: Any) -> Array:
        if isinstance(values, Array) and self._is_like(values):
            return values.copy() if self._family.secretly_overlaps(values._family) else values
        made = Array(self._shape, self._dtype, order=self._order, context=self.context)
        made.write(values)
        return made

    def _update(self, alpha: Scalar, x: Any, beta: Scalar) -> Array:
        self._check_writable()
        terms = one(alpha, self._dtype), self._conformed(x), one(beta, self._dtype), self
        self.context._call(capi.ambi_vector_axpby_general, *terms)
        return self

    def __iadd__(self, other: Any) -> Array:
        return self._update(1, other, 1)

    def __isub__(self, other: Any) -> Array:
        return self._update(-1, other, 1)

    def __imul__(self, other: Any) -> Array:
        self._check_writable()
        if is_number(other):
            self.context._call(capi.ambi_vector_scale_general, one(other, self._dtype), self)
        else:
            self.context._call(capi.ambi_vector_multiply, self._conformed(other), self, self)
        return self

    def __itruediv__(self, number: Scalar) -> Array:
        """Multiplies by the reciprocal."""
        return self.__imul__(1 / number)

    def __add__(self, other: Any) -> Array:
        return self.copy().__iadd__(other)

    def __sub__(self, other: Any) -> Array:
        return self.copy().__isub__(other)

    def __rsub__(self, other: Any) -> Array:
        return self.copy()._update(1, other, -1)

    def __mul__(self, other: Any) -> Array:
        return self.copy().__imul__(other)

    def __truediv__(self, number: Scalar) -> Array:
        return self.copy().__itruediv__(number)

    def __neg__(self) -> Array:
        return self * -1

    def __eq__(self, other: object) -> Any:
        """Elementwise, and on the host."""
        return self.read() == host_values(other)

    def __ne__(self, other: object) -> Any:
        return ~(self == other)

    def __bool__(self) -> bool:
        if self.size != 1:
            raise ArgumentError(f"an array of {self.size} elements is neither true nor false")
        return bool(self.read())

    __hash__ = None  # type: ignore[assignment]
    __radd__ = __add__
    __rmul__ = __mul__

    # Sharing

    @contextlib.contextmanager
    def lend(
        self, side: Side, access: Literal["read", "write", "read_write"] = "read_write"
    ) -> Iterator[int]:
        """Gives a side's address to other code. A conflicting use meanwhile is a LentError."""
        address = ctypes.c_void_p()
        how = choose("side", SIDES, side), choose("access", ACCESSES, access)
        if access != "read":
            self._check_writable()
        self.context._call(capi.ambi_array_lend, self, *how, ctypes.byref(address))
        try:
            yield address.value or 0
        finally:
            self.context._call(capi.ambi_array_give_back, self, address)

    def _export(self, side: int) -> int:
        """It lasts as long as this handle."""
        address = ctypes.c_void_p()
        self.context._call(capi.ambi_array_export, self, side, ctypes.byref(address))
        self._family.expose(side, address.value or 0, self.nbytes)
        return address.value or 0

    def _share(self, side: int) -> tuple[Array, int]:
        """An owner of the export, and its address."""
        owner = self._view(0, self._shape, self._order)
        try:
            return owner, owner._export(side)
        except LentError as error:
            if side == capi.AMBI_HOST or "exported" not in str(error):
                raise
            raise LentError(
                "NumPy shares this array's host side, so its device side cannot be shared; "
                "let go of that NumPy array, or take x.read() in its place"
            ) from None

    def _share_host(self) -> tuple[Array, int] | None:
        """None if it has no host side, or that cannot be the true one."""
        if self._family.borrowed is None:
            with contextlib.suppress(LentError, ArgumentError):
                return self._share(capi.AMBI_HOST)
        return None

    def _interface(self, address: int) -> dict[str, Any]:
        strides = _foreign.strides_of(self._shape, self._order, self._dtype.itemsize)
        return {
            "version": 3,
            "data": (address, self._family.is_read_only),
            "shape": self._shape,
            "strides": None if self._order == "C" else strides,
            "typestr": self._dtype.str,
        }

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Host:
        """A copy that stands in for sharing is read-only, so that no write to it is lost."""
        converts = dtype is not None and np.dtype(dtype) != self._dtype
        shared = None if copy or converts or self.size == 0 else self._share_host()
        if shared is not None:
            owner = SimpleNamespace(__array_interface__=self._interface(shared[1]), held=shared[0])
            return np.asarray(owner).view(self._dtype)
        if copy is False and self.size > 0:
            raise ValueError(f"NumPy cannot have {self!r} without a copy")
        host = self.read().astype(self._dtype if dtype is None else dtype, copy=False)
        host.flags.writeable = bool(copy or converts)
        return host

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        """The protocol tells of no end, so the device side is shared while this object lives."""
        if _foreign.cuda_index(self.context) is None:
            raise AttributeError(f"an array on {self.context.device} has no CUDA interface")
        self._shared_with_cuda, address = self._share(capi.AMBI_DEVICE)
        about = self._interface(address if self.size else 0)
        fields = {"descr": self._dtype.descr} if self._dtype.names else {}
        return {**about, **fields, "stream": self.context.stream or LEGACY_STREAM}

    def __dlpack_device__(self) -> tuple[int, int]:
        index = _foreign.cuda_index(self.context)
        return _foreign.HOST if index is None else (_foreign.CUDA, index)

    def _share_by_dlpack(
        self, device: tuple[int, int], stream: int | None
    ) -> tuple[Array, int] | None:
        if device == _foreign.HOST:
            if stream not in (None, -1):
                raise ArgumentError("memory on the host is shared with no stream")
            is_single = self.context.device.kind == "cpu"
            return self._share(capi.AMBI_HOST) if is_single else self._share_host()
        if stream is not None and (stream == 0 or stream < -1):
            raise ArgumentError(f"DLPack forbids the stream {stream}; the default one is 1")
        shared = self._share(capi.AMBI_DEVICE)
        if stream != -1:
            self.context._meet(stream or LEGACY_STREAM)
        return shared

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """On cuda this shares the device side, unless `dl_device` asks for the host's."""
        device = self.__dlpack_device__() if dl_device is None else (*dl_device,)
        if device not in (self.__dlpack_device__(), _foreign.HOST):
            raise BufferError(f"{self!r} cannot be shared with the device {dl_device}")
        if self._dtype.kind not in _foreign.TYPE_CODES:
            raise BufferError(f"DLPack has no type for {self._dtype}")
        flags = _foreign.IS_COPY if copy else _foreign.READ_ONLY * self._family.is_read_only
        shared = (self.copy() if copy else self)._share_by_dlpack(device, stream)
        if shared is None and copy is False:
            raise BufferError(f"the host cannot have {self!r} without a copy")
        if shared is None:
            shared, flags = (
                self.copy()._share(capi.AMBI_HOST),
                _foreign.IS_COPY | _foreign.READ_ONLY,
            )
        is_versioned = max_version is not None and max_version[0] >= 1
        if flags & _foreign.READ_ONLY and not is_versioned:
            raise BufferError("the array is read-only, which DLPack can say only from version 1")
        element = _foreign.TYPE_CODES[self._dtype.kind], 8 * self._dtype.itemsize
        layout = self._shape, _foreign.strides_of(self._shape, self._order, 1)
        return _core.to_capsule(*shared, device, element, *layout, flags, is_versioned)


def host_values(values: Any) -> Any:
    """What NumPy can convert, with no lasting export of an array of ours."""
    if isinstance(values, Array):
        return values.read()
    view = _foreign.host_view(values)
    return values if view is None else view
