"""Other libraries' arrays, as DLPack, __cuda_array_interface__ and NumPy describe them."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from . import _core
from ._context import LEGACY_STREAM, Context
from ._errors import ArgumentError
from ._types import Host

Order: TypeAlias = Literal["C", "F"]

# DLPack's numbers.
HOST = (1, 0)
CUDA = 2
CUDA_PINNED = 3
CUDA_MANAGED = 13
READ_ONLY = 1
IS_COPY = 2
TYPE_CODES = {"i": 0, "u": 1, "f": 2, "c": 5, "b": 6}
TYPES = {
    (TYPE_CODES[dtype.kind], 8 * dtype.itemsize, 1): dtype
    for dtype in map(np.dtype, "bhiqBHIQefdFD?")
}


class Region(NamedTuple):
    """Memory that lasts as long as `owner`. Strides are in bytes; None stands for C's order."""

    owner: object
    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...] | None
    dtype: np.dtype[Any]
    is_read_only: bool
    is_on_device: bool


def cuda_index(context: Context) -> int | None:
    return context.device.index if context.device.kind == "cuda" else None


def strides_of(shape: tuple[int, ...], order: Order, step: int) -> tuple[int, ...]:
    strides = []
    for extent in shape if order == "F" else reversed(shape):
        strides.append(step)
        step *= max(extent, 1)
    return tuple(strides if order == "F" else reversed(strides))


def order_of(region: Region) -> Order | None:
    """None if its elements do not lie side by side."""
    if region.strides is None or 0 in region.shape:
        return "C"
    for order in ("C", "F"):
        wanted = strides_of(region.shape, order, region.dtype.itemsize)
        if all(
            n == 1 or a == b for n, a, b in zip(region.shape, region.strides, wanted, strict=True)
        ):
            return order
    return None


def is_on_device(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return False
    if hasattr(value, "__dlpack_device__"):
        return value.__dlpack_device__()[0] not in (HOST[0], CUDA_PINNED)
    return hasattr(value, "__cuda_array_interface__")


def host_view(value: Any) -> Host | None:
    """The very memory of an array on the host; None for a list, a number and their like."""
    if isinstance(value, np.ma.MaskedArray) and np.ma.is_masked(value):
        raise ArgumentError("an array with masked elements has no values there; fill them first")
    if isinstance(value, np.ndarray):
        return np.asarray(value)
    if isinstance(value, np.generic):
        return None
    if hasattr(value, "__dlpack__"):
        return np.from_dlpack(value)
    try:
        return np.asarray(memoryview(value))
    except TypeError:
        return None


def host_region(host: Host) -> Region:
    is_read_only = not host.flags.writeable
    return Region(host, host.ctypes.data, host.shape, host.strides, host.dtype, is_read_only, False)


def through_dlpack(value: Any, context: Context) -> Region:
    """The producer orders the stream that it is given behind its own work."""
    kind, index = value.__dlpack_device__()
    if not (kind == CUDA_MANAGED or (kind == CUDA and index == cuda_index(context))):
        where = f"cuda:{index}" if kind == CUDA else f"a device of DLPack's kind {int(kind)}"
        raise ArgumentError(f"the array is on {where}, and the context on {context.device}")
    stream = context.stream or LEGACY_STREAM
    try:
        capsule = value.__dlpack__(stream=stream, max_version=(1, 0))
    except TypeError:  # a producer from before the versions
        capsule = value.__dlpack__(stream=stream)
    owner, address, _, element, shape, steps, flags = _core.from_capsule(capsule)
    if element not in TYPES:
        raise TypeError(f"ambi has no type for DLPack's (code, bits, lanes) = {element}")
    dtype = TYPES[element]
    strides = None if steps is None else tuple(step * dtype.itemsize for step in steps)
    return Region(owner, address, shape, strides, dtype, bool(flags & READ_ONLY), True)


def through_interface(value: Any, context: Context) -> Region:
    """Here it is the consumer that must follow the producer's stream."""
    about = value.__cuda_array_interface__
    if about.get("mask") is not None:
        raise ArgumentError("ambi cannot share an array that has a mask")
    if about.get("stream") == 0:
        raise ArgumentError("__cuda_array_interface__ forbids the stream 0, which is ambiguous")
    if about.get("stream") is not None:
        context._meet(about["stream"])
    has_fields = about["typestr"][1] == "V" and "descr" in about
    dtype = np.lib.format.descr_to_dtype(about["descr"] if has_fields else about["typestr"])
    address, is_read_only = about["data"]
    shape, strides = tuple(about["shape"]), about.get("strides")
    return Region(value, address or 0, shape, strides, dtype, is_read_only, True)


def device_region(value: Any, context: Context) -> Region:
    """It is ready for work on the context's stream. DLPack has no structs."""
    if cuda_index(context) is None:
        raise ArgumentError(f"the array is on a GPU, and the context on {context.device}")
    has_structs = getattr(getattr(value, "dtype", None), "kind", None) == "V"
    if hasattr(value, "__dlpack__") and not has_structs:
        return through_dlpack(value, context)
    return through_interface(value, context)
