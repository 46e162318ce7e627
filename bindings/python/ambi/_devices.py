"""The devices of this machine, and the library's calls that need no context."""

from __future__ import annotations

import contextlib
import ctypes
import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any

from . import capi
from ._errors import ArgumentError, check, decode
from ._options import encode, entries


@dataclasses.dataclass(frozen=True)
class Device:
    """A device's properties. What it does not have, or the system does not tell, is 0."""

    kind: str
    index: int
    name: str
    memory_bytes: int
    peak_bandwidth_mb_per_s: int
    compute_major: int
    compute_minor: int
    unified_addressing: int
    warp_size: int
    multiprocessors: int
    threads_per_multiprocessor: int
    registers_per_block: int
    memory_clock_khz: int
    memory_bus_bits: int
    instruction_set: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.index}" if self.kind == "cuda" else self.kind


def members(record: ctypes.Structure, names: Iterable[str]) -> dict[str, Any]:
    found = {name: getattr(record, name) for name in names}
    return {name: decode(v) if isinstance(v, bytes) else v for name, v in found.items()}


def device_of(kind: bytes | None, index: int, info: capi.ambi_device_info) -> Device:
    names = (field.name for field in dataclasses.fields(Device)[2:])
    return Device(decode(kind), index, **members(info, names))


def devices() -> list[Device]:
    """All that there are. `Context("cuda")` says why there is no GPU among them."""
    found = []
    for kind in entries(capi.ambi_device_kind):
        count = ctypes.c_int()
        check(capi.ambi_device_count(kind, ctypes.byref(count)))
        for index in range(count.value):
            info = capi.ambi_device_info()
            check(capi.ambi_device_describe(kind, index, ctypes.byref(info)))
            found.append(device_of(kind, index, info))
    return found


def get_device(kind: str = "cuda") -> int:
    """The device that this thread's later contexts get when they name no index."""
    index = ctypes.c_int()
    check(capi.ambi_device_get(encode(kind), ctypes.byref(index)))
    return index.value


def set_device(index: int, kind: str = "cuda") -> None:
    """Chooses the device that this thread's later contexts get when they name no index."""
    if ctypes.c_int(index).value != index:
        raise ArgumentError(f"there is no device {index}")
    check(capi.ambi_device_set(encode(kind), index))


@contextlib.contextmanager
def trace(name: str) -> Iterator[None]:
    """Names a range of time, for NVIDIA's profilers and AMBI_TRACE=1. It also decorates."""
    capi.ambi_range_push(encode(name))
    try:
        yield
    finally:
        capi.ambi_range_pop()
