"""Vector operations, on the device. They take ambi's arrays and other libraries' alike."""

from __future__ import annotations

import ctypes
import math
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from . import capi
from ._array import Array
from ._context import Context, context_for
from ._errors import ArgumentError
from ._family import Family
from ._operands import dtype_of, operand, result
from ._options import Path, choose, encode, option_string
from ._types import Scalar, one, scalar_dtype, scalar_name

NORMS: dict[float, int] = {1: capi.AMBI_NORM_1, 2: capi.AMBI_NORM_2, math.inf: capi.AMBI_NORM_MAX}


def paired(x: Array, y: Array) -> Array:
    """x, with its elements where y has its own."""
    if x.shape != y.shape:
        raise ArgumentError(f"the arrays have the shapes {x.shape} and {y.shape}")
    if x.order == y.order:
        return x
    reordered = Array(y.shape, x.dtype, order=y.order, context=y.context)
    reordered.write(x)
    return reordered


def in_common(context: Context, *values: Any) -> list[Array]:
    """As arrays of one shape, order and scalar type."""
    dtype = scalar_dtype(np.result_type(*(dtype_of(each, context) for each in values)))
    arrays = [operand(each, dtype, context) for each in values]
    return [paired(each, arrays[0]) for each in arrays]


def scale(alpha: Scalar, x: Any) -> None:
    """x = alpha x"""
    x = result(x, None)
    x.context._call(capi.ambi_vector_scale_general, one(alpha, x.dtype), x)


def axpby(alpha: Scalar, x: Any, beta: Scalar, y: Any) -> None:
    """y = alpha x + beta y. A term whose factor is 0 is not read."""
    context = context_for(None, x, y)
    y = result(y, context)
    x = paired(operand(x, y.dtype, context, y), y)
    context._call(capi.ambi_vector_axpby_general, one(alpha, y.dtype), x, one(beta, y.dtype), y)


def multiply(x: Any, y: Any, *, out: Any = None) -> Array:
    """The elementwise product."""
    context = context_for(None, x, y, out)
    if out is None:
        x, y = in_common(context, x, y)
        z = Array(x.shape, x.dtype, order=x.order, context=context)
    else:
        z = result(out, context)
        x, y = (paired(operand(each, z.dtype, context, z), z) for each in (x, y))
    context._call(capi.ambi_vector_multiply, x, y, z)
    return z


def vdot(x: Any, y: Any) -> Any:
    """The sum of conj(x_i) y_i, with the same bits every time."""
    context = context_for(None, x, y)
    x, y = in_common(context, x, y)
    total = np.zeros((), x.dtype)
    context._call(capi.ambi_vector_dot_general, x, y, total)
    return total.item()


def norm(x: Any, ord: float = 2) -> float:
    """The 1-norm, the 2-norm, or with `math.inf` the largest modulus, of all elements."""
    context = context_for(None, x)
    found = ctypes.c_double()
    which = choose("ord", NORMS, ord)
    context._call(capi.ambi_vector_norm, *in_common(context, x), which, ctypes.byref(found))
    return found.value


def read_vector(
    path: Path, dtype: DTypeLike | None = None, *, context: Context | None = None
) -> Array:
    """From a file of one column or row, whose content tells its format."""
    made = Array._member(context_for(context), Family())
    options = option_string({"type": scalar_name(dtype)})
    made._create(capi.ambi_vector_read, made.context, encode(path), options)
    return made._as_vector()


def write_vector(x: Any, path: Path) -> None:
    """To a file whose suffix names its format, or else Matrix Market. It is exact."""
    context = context_for(None, x)
    (x,) = in_common(context, x)
    if x.ndim != 1:
        raise ArgumentError(f"a vector has one dimension, and this array has the shape {x.shape}")
    context._call(capi.ambi_vector_write, x, encode(path))
