"""The thin Python binding: a typed ctypes module, laid out as `ruff format` would."""

import keyword

from . import model

WIDTH = 100

OPENING = '''\
# `make bindings` writes this file from the headers in include/ambi. Do not edit it.
# mypy: disable-error-code="empty-body"
"""The C API as it is, by ctypes. The headers document it, and arguments go by position."""

from __future__ import annotations

import ctypes as c
from typing import TYPE_CHECKING, Final

from ._library import bind, bind_mpi

if TYPE_CHECKING:
    import builtins
    from _ctypes import CFuncPtr
    from ctypes import _Pointer

    from ._library import Address, To'''

# By C's spelling: the type of ctypes, and that of Python.
SCALARS = {
    "void": ("None", "None"),
    "char": ("c.c_char", "bytes"),
    "int": ("c.c_int", "int"),
    "unsigned int": ("c.c_uint", "int"),
    "size_t": ("c.c_size_t", "int"),
    "float": ("c.c_float", "float"),
    "double": ("c.c_double", "float"),
} | {
    f"{sign}int{bits}_t": (f"c.c_{sign}int{bits}", "int")
    for sign in ("", "u")
    for bits in (8, 16, 32, 64)
}

VOID = model.Scalar("void")
CHAR = model.Scalar("char")


def identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def listing(opening: str, items: list[str], closing: str, indent: str = "") -> str:
    """On one line if that fits, and else an item a line."""
    line = f"{indent}{opening}{', '.join(items)}{closing}"
    if len(line) <= WIDTH:
        return line
    inner = "".join(f"{indent}    {item},\n" for item in items)
    return f"{indent}{opening}\n{inner}{indent}{closing}"


class Emitter:
    def __init__(self, api: model.Api) -> None:
        self.api = api

    def resolve(self, given: model.Type) -> model.Type:
        """An enum is an int, and an alias is what it stands for."""
        found = self.api.find(given) if isinstance(given, model.Named) else None
        if isinstance(found, model.Alias):
            return self.resolve(found.type)
        return model.Scalar("int") if isinstance(found, model.Enum) else given

    def ctype(self, given: model.Type) -> str:
        match self.resolve(given):
            case model.Scalar(name):
                return SCALARS[name][0]
            case model.Named(name):
                return name
            case model.Array(element, length):
                return f"{self.ctype(element)} * {length}"
            case model.Pointer(target) if target in (VOID, CHAR):
                return "c.c_void_p" if target == VOID else "c.c_char_p"
            case model.Pointer(target):
                return f"c.POINTER({self.ctype(target)})"

    def ctype_annotation(self, given: model.Type) -> str:
        return self.ctype(given).replace("c.POINTER(", "_Pointer[").replace(")", "]")

    def annotation(self, given: model.Type, is_argument: bool = False) -> str:
        """What Python sees of a result or a field, or what it may give as an argument."""
        match self.resolve(given):
            case model.Scalar(name):
                return SCALARS[name][1]
            case model.Named(name) as named:
                return "CFuncPtr" if isinstance(self.api.find(named), model.Callback) else name
            case model.Array(element):
                return "bytes" if element == CHAR else f"c.Array[{self.ctype_annotation(element)}]"
            case model.Pointer(target) if target == CHAR:
                return "bytes | None"
            case model.Pointer(target) if target == VOID:
                return "Address" if is_argument else "int | None"
            case model.Pointer(target):
                return f"{'To' if is_argument else '_Pointer'}[{self.ctype_annotation(target)}]"

    def record(self, record: model.Record) -> str:
        names = [identifier(field.name) for field in record.fields]
        lines = [f"class {record.name}(c.{'Union' if record.is_union else 'Structure'}):"]
        pairs = list(zip(names, record.fields, strict=True))
        spelling = "builtins.bytes" if "bytes" in names else "bytes"  # a field hides the type
        for name, field in pairs:
            lines += [f"    {name}: {self.annotation(field.type).replace('bytes', spelling)}"]
        lines += ["    _fields_ = ("]
        lines += [f'        ("{name}", {self.ctype(field.type)}),' for name, field in pairs]
        return "\n".join([*lines, "    )"])

    def signature(self, declared: model.Function | model.Callback) -> list[str]:
        return [self.ctype(declared.result), *(self.ctype(p.type) for p in declared.parameters)]

    def function(self, function: model.Function) -> str:
        binder = "@bind_mpi(" if function.header == "mpi.h" else "@bind("
        parameters = [
            f"{identifier(each.name)}: {self.annotation(each.type, is_argument=True)}"
            for each in function.parameters
        ]
        parameters += ["/"] if parameters else []
        closing = f") -> {self.annotation(function.result)}: ..."
        definition = listing(f"def {function.name}(", parameters, closing)
        return f"{listing(binder, self.signature(function), ')')}\n{definition}"

    def declaration(self, declared: model.Declaration) -> str:
        match declared:
            case model.Opaque(name):
                return f"class {name}(c.Structure):\n    pass"
            case model.Record():
                return self.record(declared)
            case model.Enum(name, _, members):
                lines = [f"{member}: Final = {value}" for member, value in members]
                return "\n".join([f"{name} = c.c_int", *lines])
            case model.Constant(name, _, value):
                spelled = f'"{value}"' if isinstance(value, str) else value
                return f"{name}: Final = {spelled}"
            case model.Alias(name, _, meaning):
                return f"{name} = {self.ctype(meaning)}"
            case model.Callback(name):
                return listing(f"{name} = c.CFUNCTYPE(", self.signature(declared), ")")
            case model.Function():
                return self.function(declared)


def emit(api: model.Api) -> dict[str, str]:
    parts = [OPENING, *map(Emitter(api).declaration, api.declarations)]
    return {"python/ambi/capi.py": "\n\n\n".join(parts) + "\n"}
