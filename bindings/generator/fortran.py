"""The Fortran module `ambi_c`: C's constants, structs and functions under their own names."""

import textwrap
from collections import Counter

from . import model

WIDTH = 100

OPENING = """\
! `make bindings` writes this file from the headers in include/ambi, which document it.
!
! Handles and `void *` are type(c_ptr), and enumerations integer(c_int). Text ends in c_null_char,
! and an optional argument that is left out is NULL. A union is plain storage. Fortran ignores
! letter case, so a constant that would be spelt like a function ends in _CONSTANT.
"""

# Fortran has no unsigned integers; the signed ones have the same bits.
SCALARS = {
    "char": "character(kind=c_char)",
    "int": "integer(c_int)",
    "double": "real(c_double)",
    "float": "real(c_float)",
    "size_t": "integer(c_size_t)",
    **{f"{u}int{bits}_t": f"integer(c_int{bits}_t)" for u in ("", "u") for bits in (8, 16, 32, 64)},
}

# C does not say whether a pointer is to one thing or to many, and Fortran must. These are to many.
LISTS = {
    "arguments",
    "columns",
    "from_each",
    "indices",
    "offsets",
    "owners",
    "parcels",
    "to_each",
    "values",
    "words",
}

VOID = model.Scalar("void")
CHAR = model.Scalar("char")
STATUS = model.Named("ambi_status")

Procedure = model.Function | model.Callback


def continued(statement: str, depth: int) -> list[str]:
    margin = "  " * depth
    lines = textwrap.wrap(
        statement, WIDTH - len(" &"), initial_indent=margin, subsequent_indent=margin + "    "
    )
    return [f"{line} &" for line in lines[:-1]] + lines[-1:]


def kind_of(spelling: str) -> str:
    """What is in the brackets of a type's spelling."""
    return spelling.partition("(")[2].removeprefix("kind=").removesuffix(")")


def is_query(function: Procedure) -> bool:
    """It cannot fail and changes nothing, so Fortran may take it as pure."""
    pointers = [p.type for p in function.parameters if isinstance(p.type, model.Pointer)]
    return (
        isinstance(function, model.Function)
        and function.result not in (VOID, STATUS)
        and all(pointer.is_const for pointer in pointers)
    )


class Writer:
    def __init__(self, api: model.Api) -> None:
        self.api = api
        self.kinds: set[str] = set()
        members = [n for d in api.declarations if isinstance(d, model.Enum) for n, _ in d.members]
        self.uses = Counter(n.lower() for n in members + [d.name for d in api.declarations])

    def type(self, given: model.Type) -> str:
        spelling = self.spelling(given)
        self.kinds.add(kind_of(spelling))
        return spelling

    def spelling(self, given: model.Type) -> str:
        if isinstance(given, model.Scalar):
            return SCALARS[given.name]
        if isinstance(given, model.Pointer):
            return "type(c_ptr)"
        if isinstance(given, model.Array):
            return self.spelling(given.element)
        declaration = self.api.find(given)
        if isinstance(declaration, model.Alias):
            return self.spelling(declaration.type)
        if isinstance(declaration, model.Enum):
            return "integer(c_int)"
        if isinstance(declaration, model.Callback):
            return "type(c_funptr)"
        return f"type({given.name})"

    def pointed_to(self, given: model.Type) -> model.Type | None:
        """What a parameter passes by reference, if Fortran has a type for it."""
        if not isinstance(given, model.Pointer) or given.target == VOID:
            return None
        if isinstance(given.target, model.Named):
            return None if isinstance(self.api.find(given.target), model.Opaque) else given.target
        return given.target

    def parameter(self, parameter: model.Parameter, may_be_null: bool) -> str:
        target = self.pointed_to(parameter.type)
        if target is None or not isinstance(parameter.type, model.Pointer):
            return f"{self.type(parameter.type)}, value :: {parameter.name}"
        attributes = "intent(in)" if parameter.type.is_const else "intent(inout)"
        if may_be_null and (target == CHAR or isinstance(target, model.Named)):
            attributes += ", optional"
        extent = "(*)" if target == CHAR or parameter.name in LISTS else ""
        return f"{self.type(target)}, {attributes} :: {parameter.name}{extent}"

    def constant(self, name: str, value: int | str) -> str:
        name += "_CONSTANT" if self.uses[name.lower()] > 1 else ""
        if isinstance(value, str):
            return f'  character(len=*), parameter :: {name} = "{value}"'
        return f"  integer(c_int), parameter :: {name} = {value}"

    def record(self, record: model.Record) -> list[str]:
        fields = record.fields
        if record.is_union:
            word = model.Scalar(f"int{8 * record.alignment}_t")
            fields = (model.Field("bits", model.Array(word, record.size // record.alignment)),)
        lines = [f"  type, bind(c) :: {record.name}"]
        for field in fields:
            extent = f"({field.type.length})" if isinstance(field.type, model.Array) else ""
            lines.append(f"    {self.type(field.type)} :: {field.name}{extent}")
        return [*lines, f"  end type {record.name}"]

    def procedure(self, procedure: Procedure) -> list[str]:
        is_function = isinstance(procedure, model.Function)
        word = "subroutine" if procedure.result == VOID else "function"
        prefix = "pure " if is_query(procedure) else ""
        names = ", ".join(each.name for each in procedure.parameters)
        body = [self.parameter(each, may_be_null=is_function) for each in procedure.parameters]
        if procedure.result != VOID:
            body.append(f"{self.type(procedure.result)} :: {procedure.name}")
        return [
            *continued(f"{prefix}{word} {procedure.name}({names}) bind(c)", 2),
            *(f"      {line}" for line in ["import", "implicit none (type, external)", *body]),
            f"    end {word} {procedure.name}",
        ]

    def declaration(self, each: model.Declaration) -> list[str]:
        if isinstance(each, model.Constant):
            return [self.constant(each.name, each.value)]
        if isinstance(each, model.Enum):
            return [f"  ! {each.name}", *(self.constant(*member) for member in each.members)]
        if isinstance(each, model.Record):
            return self.record(each)
        if isinstance(each, model.Callback):
            return ["  abstract interface", *self.procedure(each), "  end interface"]
        if isinstance(each, model.Function):
            return ["  interface", *self.procedure(each), "  end interface"]
        return []


def module(name: str, opening: list[str], parts: list[list[str]]) -> str:
    blocks = [[f"module {name}", *opening], *parts, [f"end module {name}"]]
    return "\n\n".join("\n".join(lines) for lines in blocks if lines) + "\n"


def head(kinds: set[str], *uses: str) -> list[str]:
    names = ", ".join(sorted(kind for kind in kinds if kind.startswith("c_")))
    return [
        *continued(f"use, intrinsic :: iso_c_binding, only: {names}", 1),
        *(f"  use {name}" for name in uses),
        "  implicit none (type, external)",
        "  public",
        *continued(f"private :: {names}", 1),
    ]


def emit(api: model.Api) -> dict[str, str]:
    """The constants have a module of their own, which the hand-written layer passes on whole."""
    writer = Writer(api)
    constants: list[list[str]] = []
    others: list[list[str]] = []
    for each in api.declarations:
        is_constant = isinstance(each, model.Constant | model.Enum)
        (constants if is_constant else others).append(writer.declaration(each))
    modules = [
        module("ambi_constants", head({"c_int"}), constants),
        module("ambi_c", head(writer.kinds, "ambi_constants"), others),
    ]
    return {"fortran/src/ambi_c.f90": OPENING + "\n".join(modules)}
