"""The extension module, whose source is in core/."""

from collections.abc import Callable
from typing import Final, SupportsIndex, TypeAlias, final

_Extents: TypeAlias = SupportsIndex | tuple[SupportsIndex, ...]

ROLE_OTHER: Final[int]
ROLE_ARRAY: Final[int]
ROLE_READ_ONLY_ARRAY: Final[int]
ROLE_MEMORY: Final[int]
ROLE_STREAM: Final[int]

# Addresses of ambi_product_functions. Their user is a tuple of a gate, the product and the adjoint,
# which are called with the addresses of x and y.
PRODUCT: Final[int]
ADJOINT: Final[int]

@final
class Gate:
    """Owns the context at `slot`, and locks it. Leaving raises what a callback has raised."""

    recorded: list[object] | None
    progress: Callable[[int, int, int, float], object] | None
    @property
    def slot(self) -> int: ...
    def listen(self) -> None:
        """Has the context report here, which is how signals reach a solve."""

    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> None: ...

class Handle:
    """Owns the object at `_slot`. `destroy` is a C function's address, or 0."""

    def __init__(self, gate: Gate, destroy: int, role: int, needs: object, /) -> None: ...
    @property
    def _slot(self) -> int: ...
    def _release(self) -> None: ...

class KernelHandle(Handle):
    def __getitem__(
        self,
        geometry: tuple[_Extents, _Extents]
        | tuple[_Extents, _Extents, SupportsIndex]
        | tuple[_Extents, _Extents, SupportsIndex, Handle | None],
        /,
    ) -> Launch: ...

@final
class Launch:
    def __call__(self, *arguments: object) -> None: ...

def library_path() -> str: ...
def solve(
    solver: Handle, b: Handle, x: Handle, monitor: Callable[[int, float], object] | None, /
) -> tuple[int, bytes]:
    """Gives the status and the message. The caller holds the gate."""

def to_capsule(
    owner: object,
    address: int,
    device: tuple[int, int],
    code_and_bits: tuple[int, int],
    shape: tuple[int, ...],
    strides: tuple[int, ...],
    flags: int,
    is_versioned: bool,
    /,
) -> object: ...
def from_capsule(
    capsule: object, /
) -> tuple[
    object, int, tuple[int, int], tuple[int, int, int], tuple[int, ...], tuple[int, ...] | None, int
]:
    """Gives an owner, the address, the device, (code, bits, lanes), shape, strides and flags."""
