"""Python functions that stand for matrices."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from . import _core, capi
from ._array import Array
from ._context import Context
from ._family import Family
from ._types import is_number

Product: TypeAlias = Callable[[Array, Array], object]


def borrow(context: Context, address: int, family: Family) -> Array:
    array = Array._member(context, family, is_owned=False)
    array._adopt(address)
    return array._as_vector()


def adapt(function: Product, context: Context) -> Callable[[int, int], None]:
    """x, y and their views end with the call, as the library's memory behind them does."""
    if not callable(function):
        raise TypeError(f"a product is a function of x and y, not {function!r}")

    def call(x_address: int, y_address: int) -> None:
        borrowed: list[_core.Handle] = []
        try:
            x = borrow(context, x_address, Family(is_read_only=True, borrowed=borrowed))
            y = borrow(context, y_address, Family(borrowed=borrowed))
            returned = function(x, y)
            if is_number(returned) and y.size != 1:
                raise TypeError(f"a product returns a vector or None, not the number {returned}")
            if returned is not None and returned is not y:
                y.write(returned)
        finally:
            while borrowed:
                borrowed.pop()._release()

    return call


def callbacks(context: Context, product: Product, adjoint: Product | None) -> tuple[object, Any]:
    """What the matrix must keep alive; and its product, adjoint and user, for the library."""
    user = context._gate, adapt(product, context), adjoint and adapt(adjoint, context)
    addresses = _core.PRODUCT, _core.ADJOINT if adjoint else 0
    return user, (*map(capi.ambi_product_function, addresses), id(user))


def from_operator(method: Callable[[Any], Any]) -> Product:
    """From a function of a NumPy vector, such as a SciPy operator's matvec."""
    return lambda x, _: method(x.read()).reshape(-1)
