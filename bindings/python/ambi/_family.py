"""What Python must know of an array's memory, beside what the library does."""

from __future__ import annotations

import dataclasses

from . import _core


@dataclasses.dataclass(eq=False)
class Family:
    """What an array and its views have in common."""

    owner: object = None  # of memory that is another library's
    is_read_only: bool = False
    spans: dict[int, range] = dataclasses.field(default_factory=dict)  # that others know, by side
    borrowed: list[_core.Handle] | None = None  # if it is ours only until a callback returns

    def expose(self, side: int, address: int, nbytes: int) -> None:
        known = self.spans.get(side, range(address, address))
        self.spans[side] = range(min(known.start, address), max(known.stop, address + nbytes))

    def touches(self, span: range) -> bool:
        return any(own.start < span.stop and span.start < own.stop for own in self.spans.values())

    def secretly_overlaps(self, other: Family) -> bool:
        """The library sees overlaps within a family, but not two that share memory."""
        return other is not self and any(map(self.touches, other.spans.values()))
