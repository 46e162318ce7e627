"""Modules of CUDA C, and their kernels."""

from __future__ import annotations

import ctypes
import itertools
import operator
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from . import _core, _foreign, capi
from ._array import Array
from ._context import Context, Resource, context_for
from ._errors import ArgumentError, check, decode
from ._memory import raw_values, room_for
from ._operands import array, share
from ._options import Path, Setting, encode, entries, option_string
from ._types import DTYPES, Host, cast, native

Extents: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
Geometry: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]

NUMBERS = (int, float, np.integer, np.floating)
POINTERS = (capi.AMBI_PARAMETER_POINTER, capi.AMBI_PARAMETER_CONST_POINTER)


def cover(count: Extents, threads: Extents = 256) -> Geometry:
    """The (grid, block) with the fewest blocks that give each item a thread; x comes first."""
    items, block = (
        tuple(map(operator.index, each if isinstance(each, Sequence) else [each]))
        for each in (count, threads)
    )
    if len(items) != len(block) or min(items, default=0) < 0 or min(block, default=0) < 1:
        raise ArgumentError(f"blocks of {threads} threads cannot cover {count} items")
    return tuple(max(1, -(-n // t)) for n, t in zip(items, block, strict=True)), block


class Parameter(NamedTuple):
    """`dtype` and `nbytes` are of the value, or of what is pointed to; a struct has no dtype."""

    name: str
    is_pointer: bool
    is_const: bool
    dtype: np.dtype[Any] | None
    nbytes: int


def parameter_of(given: capi.ambi_parameter) -> Parameter:
    is_const = given.kind == capi.AMBI_PARAMETER_CONST_POINTER
    dtype = DTYPES.get(given.type)
    return Parameter(decode(given.name), given.kind in POINTERS, is_const, dtype, given.bytes)


def by_value(value: Any, parameter: Parameter) -> object:
    """A number, or a struct's bytes; None if it is neither."""
    if isinstance(value, np.bool_):
        return int(value)
    is_pair = parameter.dtype is None or parameter.dtype.str[1:] == f"f{parameter.nbytes // 2}"
    if isinstance(value, complex | np.complexfloating) and is_pair and parameter.nbytes in (8, 16):
        return np.array(value, f"c{parameter.nbytes}").tobytes()
    if isinstance(value, ctypes.Structure | ctypes.Union | bytes):
        return bytes(value)
    if isinstance(value, tuple | list) and parameter.dtype is not None:
        return cast(value, parameter.dtype).tobytes()
    if isinstance(value, np.void | np.ndarray) and value.ndim == 0 and value.dtype.kind == "V":
        return raw_values(value).tobytes()
    return None


class Kernel(_core.KernelHandle, Resource):
    """`kernel[grid, block](...)` launches it, as does `kernel[grid, block, shared_bytes, stream]`.

    Numbers are converted to their parameters' types, or refused if they do not fit. A pointer takes
    an array of any library, Memory, a ctypes.c_void_p or None. A vector type takes a tuple, and a
    struct a NumPy record or a ctypes.Structure.
    """

    _pointer_type = ctypes.POINTER(capi.ambi_kernel)

    def __init__(self, module: Module, name: str) -> None:
        if not isinstance(module, Module):
            raise TypeError('a kernel comes from its module: ambi.Module(source)["name"]')
        self._begin(module.context, module)
        with self.context._gate:
            self._create(capi.ambi_module_kernel, module, encode(name))
            self.name = decode(capi.ambi_kernel_name(self._pointer))
            found = entries(lambda index: capi.ambi_kernel_parameter(self._pointer, index))
            self.parameters = tuple(parameter_of(each.contents) for each in found)

    def __repr__(self) -> str:
        return f"<ambi.Kernel {self.name}({', '.join(each.name for each in self.parameters)})>"

    def __call__(self, *arguments: object) -> None:
        raise TypeError(f"a launch needs its geometry: {self.name}[grid, block](...)")

    def allow_shared(self, nbytes: int) -> None:
        """Allows launches with this much dynamic shared memory, past CUDA's usual 48 KiB."""
        self.context._call(capi.ambi_kernel_allow_shared, self, nbytes)

    def _array_for(self, value: Any, parameter: Parameter) -> Array:
        """An input on the host that cannot be shared is copied."""
        if isinstance(value, Array) or _foreign.is_on_device(value):
            given = share(value, context=self.context)
        elif (host := _foreign.host_view(value)) is None:
            raise TypeError(f"it cannot take a {type(value).__name__}")
        else:
            is_dense = host.flags.forc and host.flags.aligned and host.dtype == native(host.dtype)
            make = array if parameter.is_const and not is_dense else share
            given = make(host, context=self.context)
        if not parameter.is_const:
            given._check_writable()
        return given

    def _prepare_one(self, value: Any, parameter: Parameter) -> object:
        if value is None or isinstance(value, NUMBERS):
            return value
        if isinstance(value, ctypes.c_void_p):
            return (value.value or 0,)
        if isinstance(value, Resource):
            self.context._argument(value, value._pointer_type)
            if not isinstance(value, Array):
                return value
        elif not parameter.is_pointer and (plain := by_value(value, parameter)) is not None:
            return plain
        return self._array_for(value, parameter)

    def _prepare(self, arguments: tuple[object, ...]) -> tuple[object, ...]:
        """Called by a launch that has an argument which the extension does not know."""
        if len(arguments) != len(self.parameters):
            counts = f"{len(self.parameters)} arguments, not {len(arguments)}"
            raise ArgumentError(f"kernel '{self.name}': it takes {counts}")
        prepared: list[object] = []
        written: dict[int, Array] = {}
        for index, (value, parameter) in enumerate(zip(arguments, self.parameters, strict=True)):
            try:
                prepared.append(self._prepare_one(written.get(id(value), value), parameter))
            except (TypeError, OverflowError, ArgumentError) as error:
                where = f"kernel '{self.name}': parameter {index + 1}, '{parameter.name}'"
                raise type(error)(f"{where}: {error}") from None
            if isinstance(prepared[-1], Array) and not parameter.is_const:
                written[id(value)] = prepared[-1]
        for x, y in itertools.combinations(written.values(), 2):
            if x._family.secretly_overlaps(y._family):
                raise ArgumentError(
                    f"kernel '{self.name}': two arrays that it may write overlap; "
                    "give views of one ambi.share(...)"
                )
        return tuple(written.get(id(a), p) for a, p in zip(arguments, prepared, strict=True))


class Module(Resource):
    """Kernels in CUDA C, compiled for the context's device. `module["name"]` is one of them.

    Options: include, define and instance, which take lists, and define also a dict; fast_math and
    debug. Messages call the source `name`.
    """

    _pointer_type = ctypes.POINTER(capi.ambi_module)
    _destroy = capi.ambi_module_destroy

    def __init__(
        self,
        source: str,
        *,
        name: str = "source",
        context: Context | None = None,
        **options: Setting,
    ) -> None:
        if not isinstance(source, str):
            raise TypeError("source is text; Module.load takes a file, and from_image bytes")
        self._begin(context_for(context))
        what = encode(name), encode(source), option_string(options)
        self._create(capi.ambi_module_from_source, self.context, *what)

    @classmethod
    def load(cls, path: Path, *, context: Context | None = None, **options: Setting) -> Module:
        """From a file: source, what `ambi.compile` wrote, or on cuda PTX, a cubin or a fatbin."""
        self = cls._blank(context_for(context))
        self._create(capi.ambi_module_load, self.context, encode(path), option_string(options))
        return self

    @classmethod
    def from_image(cls, image: bytes, *, context: Context | None = None) -> Module:
        """From the content of a compiled file."""
        data = np.frombuffer(image, np.uint8).copy()
        self = cls._blank(context_for(context), data)
        held = capi.ambi_image(data.ctypes.data, data.size)
        self._create(capi.ambi_module_from_image, self.context, ctypes.byref(held))
        return self

    @property
    def kernel_names(self) -> list[str]:
        with self.context._gate:
            names = entries(lambda index: capi.ambi_module_kernel_name(self._pointer, index))
            return list(map(decode, names))

    def __iter__(self) -> Iterator[str]:
        return iter(self.kernel_names)

    def __repr__(self) -> str:
        return f"<ambi.Module of {', '.join(self) or 'no kernels'}, on {self.context.device}>"

    def __getitem__(self, name: str) -> Kernel:
        """`name` is as C++ spells it: "add", "physics::step" or "scale<float, 4>"."""
        return Kernel(self, name)

    def read(self, name: str, dtype: DTypeLike, count: int | None = None, offset: int = 0) -> Host:
        """Copies out a __device__ or __constant__ variable, from the byte `offset` on."""
        nbytes = ctypes.c_int64()
        self.context._call(
            capi.ambi_module_variable_bytes, self, encode(name), ctypes.byref(nbytes)
        )
        host = room_for(dtype, count, nbytes.value - offset)
        self.context._call(capi.ambi_module_read, self, encode(name), offset, host.nbytes, host)
        return host

    def write(self, name: str, values: ArrayLike | bytes, offset: int = 0) -> None:
        """Copies bytes into such a variable. Its type is not known, so the values must have one."""
        if not isinstance(values, np.ndarray | np.generic | bytes):
            raise TypeError("give the values the variable's type, as with numpy.float32(...)")
        host = raw_values(values)
        self.context._call(capi.ambi_module_write, self, encode(name), offset, host.nbytes, host)


def compile(path: Path, output: Path, **options: Setting) -> list[str]:
    """Compiles a file ahead of time, with no GPU, and gives the targets that it has code for."""
    report = capi.ambi_compile_report()
    what = encode(path), option_string(options), encode(output)
    check(capi.ambi_compile(*what, ctypes.byref(report)))
    return decode(report.targets).split()
