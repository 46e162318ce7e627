"""Raw memory, in bytes."""

from __future__ import annotations

import ctypes
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from . import _core, capi
from ._context import Context, Resource, context_for, require
from ._errors import ArgumentError
from ._options import choose
from ._streams import Stream, stream_or_none
from ._types import Host, code_of, dense, native

KINDS = {
    "device": capi.AMBI_MEMORY_DEVICE,
    "pinned": capi.AMBI_MEMORY_PINNED,
    "unified": capi.AMBI_MEMORY_UNIFIED,
}


class Memory(Resource):
    """As from cudaMalloc: not cleared, and not tracked. A kernel takes it for any pointer."""

    _pointer_type = ctypes.c_void_p
    _role = _core.ROLE_MEMORY

    def __init__(
        self,
        nbytes: int,
        kind: Literal["device", "pinned", "unified"] = "device",
        *,
        context: Context | None = None,
    ) -> None:
        self._begin(context_for(context))
        self._create(capi.ambi_memory_allocate, self.context, choose("kind", KINDS, kind), nbytes)
        self.nbytes = int(nbytes)
        self.kind = kind

    def __repr__(self) -> str:
        return f"<ambi.Memory of {self.nbytes} bytes, {self.kind}, on {self.context.device}>"

    @property
    def address(self) -> int:
        """For structs that hold pointers. It is valid while this object lives."""
        return self._pointer.value or 0

    def _at(self, offset: int, nbytes: int) -> int:
        if not 0 <= offset <= offset + nbytes <= self.nbytes:
            raise ArgumentError(f"{nbytes} bytes from {offset} on do not lie in {self!r}")
        return self.address + int(offset)

    def write(self, values: ArrayLike | bytes, offset: int = 0) -> None:
        """Copies in the values' bytes, in C's order, after all queued work."""
        host = raw_values(values)
        to = self._at(offset, host.nbytes)
        direction = capi.AMBI_HOST_TO_DEVICE
        self.context._call(capi.ambi_memory_copy, self.context, direction, to, host, host.nbytes)

    def read(self, dtype: DTypeLike = np.uint8, count: int | None = None, offset: int = 0) -> Host:
        """Copies out `count` elements, or as many as follow the byte `offset`."""
        host = room_for(dtype, count, self.nbytes - offset)
        source = self._at(offset, host.nbytes)
        direction = capi.AMBI_DEVICE_TO_HOST
        self.context._call(
            capi.ambi_memory_copy, self.context, direction, host, source, host.nbytes
        )
        return host

    def fill(self, byte: int, *, stream: Stream | None = None) -> None:
        """Queues setting every byte."""
        if not 0 <= byte <= 255:
            raise ArgumentError(f"{byte} is not a byte")
        queue = stream_or_none(stream)
        self.context._call(capi.ambi_memory_queue_set, self.context, self, byte, self.nbytes, queue)

    def copy_from(self, source: Memory, *, stream: Stream | None = None) -> None:
        """Queues a copy of all of `source` to the start of this memory."""
        require(Memory, source, "source")
        self._at(0, source.nbytes)
        direction = {
            ("pinned", "device"): capi.AMBI_HOST_TO_DEVICE,
            ("device", "pinned"): capi.AMBI_DEVICE_TO_HOST,
        }.get((source.kind, self.kind), capi.AMBI_DEVICE_TO_DEVICE)
        what = direction, self, source, source.nbytes
        self.context._call(capi.ambi_memory_queue_copy, self.context, *what, stream_or_none(stream))


def raw_values(values: ArrayLike | bytes) -> Host:
    host = np.frombuffer(values, np.uint8) if isinstance(values, bytes) else np.asarray(values)
    code_of(native(host.dtype))
    return dense(host.astype(native(host.dtype), copy=False))


def room_for(dtype: DTypeLike, count: int | None, nbytes: int) -> Host:
    element = native(dtype)
    code_of(element)
    return np.empty(max(nbytes, 0) // element.itemsize if count is None else count, element)
