"""Contexts, through which every call to the library goes."""

from __future__ import annotations

import contextlib
import ctypes
import operator
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

import numpy as np

from . import _core, capi
from ._devices import device_of
from ._errors import ArgumentError, Error, check
from ._library import address_of
from ._mpi import Communicator, fortran_handle
from ._options import Setting, encode, option_string

if TYPE_CHECKING:
    from ._streams import Event

INTEGERS = (ctypes.c_int, ctypes.c_int64)
LEGACY_STREAM = 1  # CUDA's other name for its default stream, which the protocols prefer to 0


class Counts(NamedTuple):
    """Totals so far. Subtracting two gives what happened between them."""

    uploads: int = 0
    upload_bytes: int = 0
    downloads: int = 0
    download_bytes: int = 0
    launches: int = 0
    waits: int = 0
    compiles: int = 0
    allocations: int = 0

    def __sub__(self, earlier: Counts) -> Counts:
        return Counts(*map(operator.sub, self, earlier))


class Progress(NamedTuple):
    """How far reading a file, or a solve, has come."""

    stage: Literal["read", "solve"]
    done: int
    total: int
    residual: float


class Context:
    """One device, and the stream on which its work is queued.

    `device` is "cuda", "cuda:1", "cpu", "sim" or "auto": what AMBI_DEVICE names, else cuda if that
    works, else cpu. With `comm`, the context spans the processes of that mpi4py communicator.
    Threads may share a context and its objects, and then take turns.
    """

    def __init__(
        self, device: str = "auto", *, comm: Communicator | None = None, **options: Setting
    ) -> None:
        self._gate = _core.Gate()
        self._pointer = ctypes.POINTER(capi.ambi_context).from_address(self._gate.slot)
        self._stream: object = None
        name = b" ".join(filter(None, [encode(device), option_string(options)]))
        made = ctypes.byref(self._pointer)
        if comm is None:
            check(capi.ambi_context_create(name, made))
        else:
            check(capi.ambi_mpi_context_create_fortran(fortran_handle(comm), name, made))
        self._gate.listen()
        self.device = device_of(
            capi.ambi_context_kind(self._pointer),
            capi.ambi_context_index(self._pointer),
            capi.ambi_context_info(self._pointer).contents,
        )
        self.rank = capi.ambi_context_rank(self._pointer)
        self.processes = capi.ambi_context_processes(self._pointer)

    def __repr__(self) -> str:
        share = f", process {self.rank} of {self.processes}" if self.processes > 1 else ""
        return f"<ambi.Context on {self.device}{share}>"

    @property
    def handle(self) -> ctypes._Pointer[capi.ambi_context]:
        """For ambi.capi. It is valid while this object lives."""
        return ctypes.cast(self._pointer, type(self._pointer))

    def _argument(self, value: object, wanted: type) -> object:
        if isinstance(value, Resource):
            if value.context is not self:
                raise ArgumentError(f"{value!r} belongs to another context than the other operands")
            if not value._pointer:
                raise ReferenceError("an array was used after the function that got it returned")
            if wanted is not value._pointer_type:
                raise TypeError(f"{value!r} is the wrong kind of object for this argument")
            return value._pointer
        if wanted in INTEGERS:
            whole = operator.index(value)  # type: ignore[arg-type]
            if wanted(whole).value != whole:
                raise OverflowError(f"{whole} does not fit in {8 * ctypes.sizeof(wanted)} bits")
            return whole
        if isinstance(value, np.ndarray):
            return ctypes.cast(value.ctypes.data, wanted)
        return self._pointer if value is self else value

    def _ask(self, function: Any, *arguments: object) -> Any:
        """Calls the library. Objects go as their handles, and NumPy's arrays as their addresses."""
        with self._gate:
            try:
                return function(*map(self._argument, arguments, function.argtypes))
            except ctypes.ArgumentError as error:
                raise TypeError(f"{function.__name__}, {error}") from None

    def _call(self, function: Any, *arguments: object) -> None:
        """The same for a function that gives a status."""
        with self._gate:
            check(self._ask(function, *arguments))
            if self._gate.recorded is not None:
                self._gate.recorded.append(arguments)

    def synchronize(self) -> None:
        """Waits for all queued work, and reports a fault in any of it."""
        self._call(capi.ambi_context_synchronize, self)

    def wait(self, event: Event) -> None:
        """Has later work on the context's stream wait for the event. The host does not wait."""
        self._call(capi.ambi_stream_wait_event, None, event)

    def trim(self) -> None:
        """Returns to the system the freed memory that the context keeps for reuse."""
        self._call(capi.ambi_memory_trim, self)

    @property
    def counts(self) -> Counts:
        """The copies, launches, waits, compiles and allocations so far."""
        with self._gate:
            counters = range(len(Counts._fields))
            return Counts(*(capi.ambi_context_count(self._pointer, each) for each in counters))

    def set_progress(self, function: Callable[[Progress], object] | None) -> None:
        """Has long calls report now and then. `function` must not use this context."""
        if function is not None and not callable(function):
            raise TypeError(f"a function or None is needed, not {function!r}")

        def tell(stage: int, done: int, total: int, residual: float) -> None:
            is_reading = stage == capi.AMBI_STAGE_READ
            if function is not None:
                function(Progress("read" if is_reading else "solve", done, total, residual))

        with self._gate:
            self._gate.progress = None if function is None else tell

    @property
    def stream(self) -> int:
        """The current stream, which on cuda is a cudaStream_t."""
        return self._ask(capi.ambi_context_stream, self) or 0

    def set_stream(self, stream: object) -> None:
        """Queues later work on a stream of ambi, CuPy or PyTorch, or on a cudaStream_t's number.

        That work follows all that the context has queued so far.
        """
        with self._gate:
            self._call(capi.ambi_context_set_stream, self, stream_address(stream))
            self._stream = stream

    @contextlib.contextmanager
    def use_stream(self, stream: object) -> Iterator[None]:
        """As `set_stream`, until the block ends."""
        with self._gate:
            address, held = self.stream, self._stream
            self.set_stream(stream)
        try:
            yield
        finally:
            self.set_stream(address if held is None else held)

    def _meet(self, stream: int) -> None:
        """Later work on `stream` and on the context's each follows the other's work so far."""
        with self._gate, self.use_stream(stream):
            pass

    @contextlib.contextmanager
    def agree(self) -> Iterator[None]:
        """Collective. If the block raises on any process, it raises on all, so that none hangs."""
        try:
            yield
        except Exception as error:
            status = error.status if isinstance(error, Error) else capi.AMBI_ERROR_SYSTEM
            message = f"{type(error).__name__}: {error}".encode(errors="replace")
            self._ask(capi.ambi_context_agree, self, capi.ambi_backend_fail(status, message))
            raise
        self._call(capi.ambi_context_agree, self, capi.AMBI_OK)


def stream_address(stream: Any) -> int:
    if hasattr(stream, "__cuda_stream__"):
        given = stream.__cuda_stream__()[1]
    else:  # as PyTorch and CuPy have long called it
        given = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    if not isinstance(given, int) or not 0 <= given < 2**64:
        raise TypeError(f"{stream!r} is not a stream")
    return 0 if given == LEGACY_STREAM else given


class Default:
    lock = threading.RLock()
    context: Context | None = None


def default_context() -> Context:
    """The context of calls that name none, and have no operand that has one. At first, "auto"."""
    with Default.lock:
        if Default.context is None:
            Default.context = Context()
        return Default.context


def set_default_context(context: Context | None) -> None:
    """Changes that for all threads. After None, the next call makes a new one."""
    with Default.lock:
        Default.context = None if context is None else context_for(context)


def context_for(named: Context | None, *operands: object) -> Context:
    if named is not None and not isinstance(named, Context):
        raise TypeError(f"context is an ambi.Context, such as ambi.Context('cpu'), not {named!r}")
    owned = (each.context for each in operands if isinstance(each, Resource))
    return named or next(owned, None) or default_context()


class Resource(_core.Handle):
    """One of a context's objects. It is destroyed with its last reference, on any thread."""

    _pointer_type: ClassVar[Any]
    _destroy: ClassVar[object] = None
    _role = _core.ROLE_OTHER

    def _begin(self, context: Context, needs: object = None, *, is_owned: bool = True) -> None:
        """`needs` outlives the library's object, which is yet to be made."""
        destroy = address_of(self._destroy) if is_owned else 0
        _core.Handle.__init__(self, context._gate, destroy, self._role, needs)
        self.context = context
        self._pointer = self._pointer_type.from_address(self._slot)

    @classmethod
    def _blank(cls, context: Context, needs: object = None, *, is_owned: bool = True) -> Self:
        self = cls.__new__(cls)
        self._begin(context, needs, is_owned=is_owned)
        return self

    def _create(self, function: object, *arguments: object) -> None:
        """By a function whose last parameter receives the object."""
        self.context._call(function, *arguments, ctypes.byref(self._pointer))

    def _adopt(self, pointer: Any) -> None:
        ctypes.c_void_p.from_address(self._slot).value = address_of(pointer)

    @property
    def handle(self) -> Any:
        """For ambi.capi. It is valid while this object lives."""
        return ctypes.cast(self._pointer, self._pointer_type)

    def __reduce__(self) -> str | tuple[Any, ...]:
        raise TypeError(f"an ambi.{type(self).__name__} lives on a device, and cannot be pickled")


def require(kind: type, value: object, what: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{what} is an ambi.{kind.__name__}, not {type(value).__name__}")
