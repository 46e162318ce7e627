"""An exception for each of the library's statuses. Most are also one of Python's own kinds."""

from __future__ import annotations

import builtins
from typing import TYPE_CHECKING, ClassVar

from . import capi

if TYPE_CHECKING:
    from ._array import Array
    from ._reports import Report


class Error(Exception):
    """A failure in the library. The message says what failed, on which value, and what to do."""

    __module__ = "ambi"
    status: ClassVar[int] = capi.AMBI_ERROR_SYSTEM

    def __init_subclass__(cls) -> None:
        if cls.__module__ == __name__:
            cls.__module__ = "ambi"
            BY_STATUS[cls.status] = cls


BY_STATUS: dict[int, type[Error]] = {}


class NotConvergedError(Error, ArithmeticError):
    """A solve stopped short of its tolerance. `x` is its last iterate, and `report` says why."""

    status = capi.AMBI_NOT_CONVERGED
    x: Array | None = None
    report: Report | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.args, {"report": self.report}


class ArgumentError(Error, ValueError):
    """A bad argument or option."""

    status = capi.AMBI_ERROR_ARGUMENT


class FileError(Error, OSError):
    """A file is missing, forbidden or malformed."""

    status = capi.AMBI_ERROR_FILE


class LimitError(Error, ValueError):
    """The request is past a documented limit."""

    status = capi.AMBI_ERROR_LIMIT


class LentError(Error, BufferError):
    """An array is lent or shared in a way that conflicts with the call."""

    status = capi.AMBI_ERROR_LENT


class OutOfMemoryError(Error, builtins.MemoryError):
    """The host or the device is out of memory."""

    status = capi.AMBI_ERROR_MEMORY


class DeviceError(Error, RuntimeError):
    """The device is absent or has failed."""

    status = capi.AMBI_ERROR_DEVICE


class OperatingSystemError(Error, OSError):
    """The operating system failed, as with a full disk or no compiler."""

    status = capi.AMBI_ERROR_SYSTEM


class CompileError(Error):
    """A kernel's source is wrong; the message has its file and line."""

    status = capi.AMBI_ERROR_COMPILE


class CheckError(Error):
    """A kernel in Ada, D or Fortran failed a check. The context stays usable."""

    status = capi.AMBI_ERROR_CHECK


def decode(text: bytes | None) -> str:
    return (text or b"").decode(errors="replace")


def error_of(status: int, message: bytes | None) -> Error:
    return BY_STATUS.get(status, Error)(decode(message))


def check(status: int) -> None:
    """Raises what the status of a call to ambi.capi stands for, unless that is success."""
    if status != capi.AMBI_OK:
        raise error_of(status, capi.ambi_last_error())
