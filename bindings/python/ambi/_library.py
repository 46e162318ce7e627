"""Loading the libraries, and giving their functions the signatures that capi.py states."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

from . import _core

if TYPE_CHECKING:
    from _ctypes import _CArgObject, _CData

    Target = TypeVar("Target", bound=_CData)
    To: TypeAlias = ctypes._Pointer[Target] | ctypes.Array[Target] | _CArgObject | None
    Address: TypeAlias = int | bytes | ctypes.c_void_p | To[Any]

Function = TypeVar("Function", bound=Callable[..., object])

PATH = Path(_core.library_path()).resolve()
LIBRARY = ctypes.CDLL(str(PATH))


@functools.cache
def mpi_library() -> ctypes.CDLL:
    """libambi_mpi, which is loaded only now, since it brings an MPI with it."""
    path = PATH.with_name(".".join(["libambi_mpi", *PATH.name.split(".")[1:]]))
    remedy = "install ambi from source again, where the mpicc of mpi4py's MPI is on the PATH"
    if not path.exists():
        raise ImportError(f"ambi was built without MPI; {remedy}")
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        raise ImportError(
            f"the MPI that ambi was built for is absent ({error}); {remedy}"
        ) from None


def address_of(function: object) -> int:
    return ctypes.cast(cast(Any, function), ctypes.c_void_p).value or 0


def find(library: ctypes.CDLL, name: str, result: Any, parameters: tuple[Any, ...]) -> Any:
    function = library[name]
    function.restype = result
    function.argtypes = parameters
    return function


def bind(result: Any, *parameters: Any) -> Callable[[Function], Function]:
    """Replaces a declaration with libambi's function of that name, which releases the GIL."""

    def replace(stub: Function) -> Function:
        return cast(Function, find(LIBRARY, stub.__name__, result, parameters))

    return replace


def bind_mpi(result: Any, *parameters: Any) -> Callable[[Function], Function]:
    def replace(stub: Function) -> Function:
        @functools.wraps(stub)
        def call(*arguments: object) -> object:
            return find(mpi_library(), stub.__name__, result, parameters)(*arguments)

        return cast(Function, call)

    return replace
