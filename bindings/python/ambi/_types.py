"""NumPy's types as the library's, and host values as exactly what the library reads."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import capi

Host: TypeAlias = NDArray[Any]
Scalar: TypeAlias = complex | np.number

DTYPES: dict[int, np.dtype[Any]] = {
    capi.AMBI_F32: np.dtype(np.float32),
    capi.AMBI_F64: np.dtype(np.float64),
    capi.AMBI_C64: np.dtype(np.complex64),
    capi.AMBI_C128: np.dtype(np.complex128),
    capi.AMBI_I8: np.dtype(np.int8),
    capi.AMBI_I16: np.dtype(np.int16),
    capi.AMBI_I32: np.dtype(np.int32),
    capi.AMBI_I64: np.dtype(np.int64),
    capi.AMBI_U8: np.dtype(np.uint8),
    capi.AMBI_U16: np.dtype(np.uint16),
    capi.AMBI_U32: np.dtype(np.uint32),
    capi.AMBI_U64: np.dtype(np.uint64),
}
CODES = {dtype: code for code, dtype in DTYPES.items()} | {np.dtype(np.bool_): capi.AMBI_U8}
SCALAR_NAMES = {"f": "f32", "d": "f64", "F": "c64", "D": "c128"}


def is_number(value: object) -> bool:
    return isinstance(value, int | float | complex | np.number)


def native(dtype: DTypeLike) -> np.dtype[Any]:
    given: np.dtype[Any] = np.dtype(dtype)
    return given.newbyteorder("=")


def code_of(dtype: np.dtype[Any]) -> int:
    """Structs and halves are records to the library."""
    if dtype in CODES:
        return CODES[dtype]
    if dtype == np.float16 or (dtype.kind == "V" and not dtype.hasobject and not dtype.shape):
        return capi.AMBI_RECORD
    raise TypeError(f"an array holds numbers or structs of them, not {dtype}")


def scalar_name(dtype: DTypeLike | None) -> str | None:
    """For the option `type`."""
    if dtype is None:
        return None
    if native(dtype).char not in SCALAR_NAMES:
        raise TypeError(f"ambi computes in float32, float64, complex64 and complex128, not {dtype}")
    return SCALAR_NAMES[native(dtype).char]


def scalar_dtype(dtype: DTypeLike) -> np.dtype[Any]:
    """The type in which to compute on such values. Whole numbers become float64."""
    given = native(dtype)
    if given.kind in "biu":
        return np.dtype(np.float64)
    widened = np.dtype(np.float32) if given == np.float16 else given
    scalar_name(widened)
    return widened


def cast(values: ArrayLike, dtype: np.dtype[Any]) -> Host:
    """It may round, but drops no fraction or imaginary part, and lets no integer wrap."""
    if dtype.kind == "V" and not isinstance(values, np.ndarray | np.void):
        return np.asarray(values, dtype)
    given = np.asarray(values)
    if given.size == 0 or given.dtype == dtype:
        return given.astype(dtype, copy=False)
    if given.dtype.kind in "iu" and dtype.kind in "iu":
        limits = np.iinfo(dtype)
        if not limits.min <= int(given.min()) <= int(given.max()) <= limits.max:
            raise OverflowError(f"values from {given.min()} to {given.max()} do not fit {dtype}")
        return given.astype(dtype)
    return given.astype(dtype, casting="same_kind")


def refuse_mask(dtype: np.dtype[Any]) -> None:
    """NumPy would cast a mask to the indices 0 and 1."""
    if dtype.kind == "b":
        raise TypeError("indices are needed, not a mask; numpy.flatnonzero gives a mask's")


def cast_indices(values: ArrayLike, dtype: DTypeLike = np.int64) -> Host:
    given = np.asarray(values)
    refuse_mask(given.dtype)
    return cast(given, np.dtype(dtype))


def dense(values: Host, order: str = "C") -> Host:
    """Contiguous and aligned; a copy only if need be."""
    return np.require(values, requirements=["F" if order == "F" else "C", "A"])


def one(value: ArrayLike, dtype: np.dtype[Any]) -> Host:
    held = cast(value, dtype)
    if held.ndim != 0:
        raise TypeError(f"one value is needed, not an array of shape {held.shape}")
    return dense(held)
