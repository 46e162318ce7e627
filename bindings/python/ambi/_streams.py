"""Streams, events and recordings."""

from __future__ import annotations

import contextlib
import ctypes
from collections.abc import Iterator

from . import _core, capi
from ._context import Context, Resource, context_for, require
from ._errors import ArgumentError


class Stream(Resource):
    """Work that may overlap with other streams'. Work on arrays is ordered without being asked."""

    _pointer_type = ctypes.POINTER(capi.ambi_stream)
    _destroy = capi.ambi_stream_destroy
    _role = _core.ROLE_STREAM

    def __init__(self, *, context: Context | None = None) -> None:
        self._begin(context_for(context))
        self._create(capi.ambi_stream_create, self.context)

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.address

    @property
    def address(self) -> int:
        """On cuda, the cudaStream_t."""
        return self.context._ask(capi.ambi_stream_handle, self) or 0

    def synchronize(self) -> None:
        """Waits for its work."""
        self.context._call(capi.ambi_stream_synchronize, self)

    def wait(self, event: Event) -> None:
        """Has its later work wait for the event. The host does not wait."""
        require(Event, event, "event")
        self.context._call(capi.ambi_stream_wait_event, self, event)


def stream_or_none(stream: Stream | None) -> Stream | None:
    if stream is not None:
        require(Stream, stream, "stream")
    return stream


class Event(Resource):
    """A point in a stream's work. A stream of None is the context's."""

    _pointer_type = ctypes.POINTER(capi.ambi_event)
    _destroy = capi.ambi_event_destroy

    def __init__(self, *, context: Context | None = None) -> None:
        self._begin(context_for(context))
        self._create(capi.ambi_event_create, self.context)

    def record(self, stream: Stream | None = None) -> Event:
        """The event happens when the work queued so far is done."""
        self.context._call(capi.ambi_event_record, self, stream_or_none(stream))
        return self

    def synchronize(self) -> None:
        """Waits until it has happened."""
        self.context._call(capi.ambi_event_synchronize, self)

    @property
    def happened(self) -> bool:
        """This does not wait."""
        answer = ctypes.c_int()
        self.context._call(capi.ambi_event_query, self, ctypes.byref(answer))
        return bool(answer.value)

    def seconds_since(self, earlier: Event) -> float:
        """Waits for both."""
        require(Event, earlier, "earlier")
        seconds = ctypes.c_double()
        self.context._call(capi.ambi_event_seconds, earlier, self, ctypes.byref(seconds))
        return seconds.value


class Recording(Resource):
    """Work that `ambi.record` has noted. It keeps alive all that the work uses."""

    _pointer_type = ctypes.POINTER(capi.ambi_recording)
    _destroy = capi.ambi_recording_destroy

    def __init__(self) -> None:
        raise TypeError("a recording comes from `with ambi.record() as recording`")

    def replay(self, stream: Stream | None = None) -> None:
        """Queues the work, with the numbers as they were and the arrays as they are."""
        if not self._pointer:
            raise ArgumentError("a recording can be replayed once its block has ended well")
        self.context._call(capi.ambi_recording_replay, self, stream_or_none(stream))


@contextlib.contextmanager
def record(*, context: Context | None = None) -> Iterator[Recording]:
    """Notes the block's launches, products and vector updates, and does not run them.

    Other threads wait for the context meanwhile. What would wait or touch the host is refused.
    """
    context = context_for(context)
    used: list[object] = []
    recording = Recording._blank(context, used)
    with context._gate:
        context._call(capi.ambi_recording_begin, context)
        try:
            context._gate.recorded = used
            yield recording
        except BaseException:
            context._gate.recorded = None
            context._ask(capi.ambi_recording_end, context, ctypes.byref(recording._pointer))
            recording._release()
            raise
        context._gate.recorded = None
        recording._create(capi.ambi_recording_end, context)
