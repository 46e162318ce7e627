"""GPU kernels and sparse solvers that also run on the CPU. Data moves only when it must.

x = ambi.solve(A, b)                      # any SciPy sparse matrix, and a NumPy vector
ambi.Module(source)["add"][grid, block](n, a, b, total)
"""

from . import capi
from ._array import Array
from ._builder import Builder
from ._context import Context, Counts, Progress, default_context, set_default_context
from ._descriptor import Descriptor
from ._devices import Device, devices, get_device, set_device, trace
from ._errors import (
    ArgumentError,
    CheckError,
    CompileError,
    DeviceError,
    Error,
    FileError,
    LentError,
    LimitError,
    NotConvergedError,
    OperatingSystemError,
    OutOfMemoryError,
    check,
)
from ._kernel import Kernel, Module, Parameter, compile, cover
from ._matrix import Matrix
from ._memory import Memory
from ._operands import array, asarray, from_dlpack, share, zeros
from ._options import Option, generators, options
from ._reports import Level, Report, Try
from ._solver import Preconditioner, Solver, solve
from ._streams import Event, Recording, Stream, record
from ._vector import axpby, multiply, norm, read_vector, scale, vdot, write_vector

__version__ = (capi.ambi_version() or b"").decode()

__all__ = [
    "ArgumentError",
    "Array",
    "Builder",
    "CheckError",
    "CompileError",
    "Context",
    "Counts",
    "Descriptor",
    "Device",
    "DeviceError",
    "Error",
    "Event",
    "FileError",
    "Kernel",
    "LentError",
    "Level",
    "LimitError",
    "Matrix",
    "Memory",
    "Module",
    "NotConvergedError",
    "OperatingSystemError",
    "Option",
    "OutOfMemoryError",
    "Parameter",
    "Preconditioner",
    "Progress",
    "Recording",
    "Report",
    "Solver",
    "Stream",
    "Try",
    "array",
    "asarray",
    "axpby",
    "capi",
    "check",
    "compile",
    "cover",
    "default_context",
    "devices",
    "from_dlpack",
    "generators",
    "get_device",
    "multiply",
    "norm",
    "options",
    "read_vector",
    "record",
    "scale",
    "set_default_context",
    "set_device",
    "share",
    "solve",
    "trace",
    "vdot",
    "write_vector",
    "zeros",
]
