"""A C API as the emitters see it: declarations in an order in which each follows what it holds."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Scalar:
    """One of C's own types, or of stdint.h and stddef.h: "void", "unsigned int", "int64_t"."""

    name: str


@dataclass(frozen=True)
class Named:
    """A Record, an Enum, a Callback or an Alias."""

    name: str


@dataclass(frozen=True)
class Pointer:
    target: Type
    is_const: bool  # the target is


@dataclass(frozen=True)
class Array:
    element: Type
    length: int


Type = Scalar | Named | Pointer | Array


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type


@dataclass(frozen=True)
class Field:
    name: str
    type: Type


@dataclass(frozen=True)
class Declared:
    name: str
    header: str  # its file's name, such as "array.h"


@dataclass(frozen=True)
class Opaque(Declared):
    """A struct that is only ever pointed to."""


@dataclass(frozen=True)
class Record(Declared):
    """A struct or a union. One with no name in C is called after its parent and its field."""

    fields: tuple[Field, ...]
    is_union: bool
    size: int
    alignment: int


@dataclass(frozen=True)
class Enum(Declared):
    """Its members are in the header's order; values may repeat, or be combined as flags."""

    members: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Constant(Declared):
    """A macro that is one literal, or a member of an enum with no name."""

    value: int | str


@dataclass(frozen=True)
class Alias(Declared):
    type: Type


@dataclass(frozen=True)
class Callback(Declared):
    """A pointer to a function. One with no name in C is called after what holds it."""

    result: Type
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Function(Declared):
    result: Type
    parameters: tuple[Parameter, ...]


Declaration = Opaque | Record | Enum | Constant | Alias | Callback | Function


@dataclass(frozen=True)
class Api:
    declarations: tuple[Declaration, ...]

    def find(self, named: Named) -> Declaration:
        return next(each for each in self.declarations if each.name == named.name)
