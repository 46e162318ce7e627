"""Text on its way to the library: names, paths, and keyword arguments as option strings."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np

from . import capi
from ._errors import ArgumentError, decode

Path: TypeAlias = str | os.PathLike[str]
Setting: TypeAlias = (
    Path | float | np.number | Sequence[Path] | Mapping[str, str | float | None] | None
)
Entry = TypeVar("Entry")
Choice = TypeVar("Choice")


class Option(NamedTuple):
    """A keyword argument that the library knows."""

    key: str
    values: str
    default: str
    help: str


def entries(entry_at: Callable[[int], Entry]) -> Iterator[Entry]:
    """One of the library's tables, which end with NULL."""
    return itertools.takewhile(bool, map(entry_at, itertools.count()))


def options() -> dict[str, Option]:
    """All options, by their keys."""
    rows = (each.contents for each in entries(capi.ambi_option_at))
    return {
        decode(row.key): Option(*map(decode, (row.key, row.values, row.fallback, row.help)))
        for row in rows
    }


TAKING_TEXT = frozenset(key for key, option in options().items() if option.values == "TEXT")


def encode(text: Path) -> bytes:
    encoded = os.fsencode(text)
    if b"\0" in encoded:
        raise ArgumentError("a name, a path or a source cannot hold a null character")
    return encoded


def choose(what: str, choices: Mapping[Choice, int], given: Choice) -> int:
    if given not in choices:
        raise ArgumentError(f"{what} is one of {', '.join(map(repr, choices))}, not {given!r}")
    return choices[given]


def spell(value: object) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return str(int(value))
    return str(int(value) if isinstance(value, bool | np.bool_) else value)


def texts_of(value: Setting) -> list[str]:
    if isinstance(value, Mapping):
        return [
            name
            if each is None
            else f"{name}={int(each) if isinstance(each, bool | np.bool_) else each}"
            for name, each in value.items()
        ]
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [spell(each) for each in value]
    return [spell(value)]


def pairs_of(key: str, value: Setting) -> list[str]:
    if key in TAKING_TEXT:
        escaped = (re.sub(r'["\\]', r"\\\g<0>", text) for text in texts_of(value))
        return [f'{key}="{text}"' for text in escaped]
    if not key.isidentifier() or not re.fullmatch(r"[\w.+-]+", spell(value)):
        raise ArgumentError(f"the option {key!r} cannot be {value!r}")
    return [f"{key}={spell(value)}"]


def option_string(given: Mapping[str, Setting]) -> bytes:
    """None leaves an option at its default. No value can spill into another option."""
    present = ((key, value) for key, value in given.items() if value is not None)
    return encode(" ".join(pair for key, value in present for pair in pairs_of(key, value)))


def generators() -> dict[str, str]:
    """The model problems of `Matrix.generate`, and what "name:N" gives."""
    rows = (each.contents for each in entries(capi.ambi_generator_at))
    return {decode(row.name): decode(row.help) for row in rows}
