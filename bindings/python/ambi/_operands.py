"""Making arrays of whatever users have: NumPy's, lists, CuPy's, PyTorch's."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from . import _foreign
from ._array import Array, Shape, Storage, host_values
from ._context import Context, context_for
from ._errors import ArgumentError
from ._foreign import Order
from ._types import cast, native


def zeros(
    shape: Shape,
    dtype: DTypeLike = np.float64,
    *,
    order: Order = "C",
    storage: Storage = "mirrored",
    context: Context | None = None,
) -> Array:
    """A new array. It costs nothing until it is used."""
    return Array(shape, dtype, order=order, storage=storage, context=context)


def share(values: Any, *, context: Context | None = None) -> Array:
    """An array in the very memory of another library's, on the host or the GPU.

    It takes DLPack, __cuda_array_interface__ and Python's buffers, and never copies. Each call
    takes its values from there and leaves its results there.
    """
    context = context_for(context, values)
    if isinstance(values, Array):
        if values.context is not context:
            raise ArgumentError(f"{values!r} belongs to another context; ambi.array copies it")
        return values
    if _foreign.is_on_device(values):
        return Array._wrap(_foreign.device_region(values, context), context)
    if (host := _foreign.host_view(values)) is None:
        raise TypeError(f"a {type(values).__name__} has no memory to share; ambi.array copies it")
    return Array._wrap(_foreign.host_region(host), context)


def from_dlpack(values: Any, /, *, context: Context | None = None) -> Array:
    """`share`, under the name that the array API gives it."""
    return share(values, context=context)


def array(
    values: Any,
    dtype: DTypeLike | None = None,
    *,
    order: Order | None = None,
    storage: Storage = "mirrored",
    context: Context | None = None,
) -> Array:
    """A new array with a copy of the values. Unless told, it keeps their type and order."""
    context = context_for(context, values)
    if not isinstance(values, Array) and _foreign.is_on_device(values):
        values = share(values, context=context)
    if isinstance(values, Array) and (dtype is None or native(dtype) == values.dtype):
        own_order = values.order
    else:
        values = host_values(values)
        if dtype is not None and native(dtype).kind in "biuf" and np.iscomplexobj(values):
            raise TypeError(f"complex values do not fit {native(dtype)}; give their real parts")
        values = np.asarray(values, dtype)
        own_order = "F" if np.isfortran(values) else "C"
    made = Array(
        values.shape, values.dtype, order=order or own_order, storage=storage, context=context
    )
    made.write(values)
    return made


def asarray(
    values: Any, dtype: DTypeLike | None = None, *, context: Context | None = None
) -> Array:
    """An array as it is, memory on the GPU shared, and values on the host copied."""
    context = context_for(context, values)
    if isinstance(values, Array) or _foreign.is_on_device(values):
        values = share(values, context=context)
        if dtype is None or native(dtype) == values.dtype:
            return share(values)
    return array(values, dtype, context=context)


def operand(values: Any, dtype: np.dtype[Any], context: Context, *written: Array | None) -> Array:
    """An input of a call that computes in `dtype`, and that writes those arrays."""
    if isinstance(values, Array) or _foreign.is_on_device(values):
        given = share(values, context=context)
        if given.dtype == dtype:
            families = (each._family for each in written if each is not None)
            is_at_risk = any(map(given._family.secretly_overlaps, families))
            return given.copy() if is_at_risk else given
        values = given
    return array(cast(host_values(values), dtype), context=context)


def result(values: Any, context: Context | None) -> Array:
    """An array that a call writes, and so must be the user's own."""
    given = share(values, context=context)
    given._check_writable()
    return given


def dtype_of(values: Any, context: Context) -> np.dtype[Any]:
    if isinstance(values, Array) or _foreign.is_on_device(values):
        return share(values, context=context).dtype
    return np.asarray(host_values(values)).dtype
