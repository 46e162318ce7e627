"""Ada's thin bindings: one package specification for an API, which keeps C's names."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable

from . import model

WIDTH = 100
NOTICE = "--  `make bindings` writes this file from {}. Do not edit it."

RESERVED = re.compile(
    "abort|abs|abstract|accept|access|aliased|all|and|array|at|begin|body|case|constant|declare"
    "|delay|delta|digits|do|else|elsif|end|entry|exception|exit|for|function|generic|goto|if|in"
    "|interface|is|limited|loop|mod|new|not|null|of|or|others|out|overriding|package|parallel"
    "|pragma|private|procedure|protected|raise|range|record|rem|renames|requeue|return|reverse"
    "|select|separate|some|subtype|synchronized|tagged|task|terminate|then|type|until|use|when"
    "|while|with|xor"
    "|interfaces|system",  # these two would hide the packages that types come from
    re.IGNORECASE,
)

SCALARS = {
    **{
        name: "Interfaces.C." + name.replace(" ", "_")
        for name in (
            *("char", "signed char", "unsigned char", "short", "unsigned short", "int", "long"),
            *("unsigned long", "size_t", "double"),
        )
    },
    **{f"int{bits}_t": f"Interfaces.Integer_{bits}" for bits in (8, 16, 32, 64)},
    **{f"uint{bits}_t": f"Interfaces.Unsigned_{bits}" for bits in (8, 16, 32, 64)},
    "unsigned int": "Interfaces.C.unsigned",
    "long long": "Interfaces.Integer_64",
    "unsigned long long": "Interfaces.Unsigned_64",
    "intptr_t": "Interfaces.C.ptrdiff_t",
    "uintptr_t": "Interfaces.C.size_t",
    "float": "Interfaces.C.C_float",
    "_Bool": "Interfaces.C.C_bool",
}

VOID = model.Scalar("void")
CHAR = model.Scalar("char")

AMBI_MANUAL = """\
The C API under C's own names, so the headers are its manual. A reserved word gains the prefix c_,
and a constant that would be spelt like another name gains the suffix _Value. Only a program
that calls ambi_mpi_context_create_fortran needs -lambi_mpi."""

CUDA_MANUAL = """\
CUDA's runtime API under C's own names. A reserved word gains the prefix c_, and a constant that
would be spelt like another name gains the suffix _Value."""

CUDA_PROJECT = """\
--  CUDA_LIBRARY_DIR is the folder of libcudart. CUDA_LIBRARY may name a stand-in for it.
project CUDA_Runtime is
   Folder := external ("CUDA_LIBRARY_DIR", external ("CUDA_HOME", "/usr/local/cuda") & "/lib64");

   for Object_Dir use "obj";

   package Compiler is
      for Default_Switches ("Ada") use ("-gnat2012");
   end Compiler;

   package Linker is
      for Linker_Options use
        ("-L" & Folder, "-Wl,-rpath," & Folder, "-l" & external ("CUDA_LIBRARY", "cudart"));
   end Linker;
end CUDA_Runtime;
"""


def identifier(name: str) -> str:
    """Ada allows no underscore at either end, and no two together."""
    word = re.sub("_+", "_", name).strip("_")
    return f"c_{word}" if RESERVED.fullmatch(word) or not word[:1].isalpha() else word


def distinct(names: Iterable[str], taken: set[str], suffix: str) -> dict[str, str]:
    """Ada's spelling of each name, unlike any in `taken` in more than letter case."""
    spellings = {}
    for name in names:
        word = identifier(name)
        while word.lower() in taken:
            word += suffix
        taken.add(word.lower())
        spellings[name] = word
    return spellings


def member_names(members: Iterable[model.Field | model.Parameter]) -> dict[str, str]:
    return distinct((each.name for each in members), set(), "_2")


def global_names(api: model.Api) -> dict[str, str]:
    """Functions, then types, then constants have the first claim to a spelling."""
    functions, types, values = [], [], []
    for each in api.declarations:
        if isinstance(each, model.Function):
            functions.append(each.name)
        elif isinstance(each, model.Constant):
            values.append(each.name)
        else:
            types.append(each.name)
        if isinstance(each, model.Enum):
            values += [name for name, _ in each.members]
    taken: set[str] = set()
    return (
        distinct(functions, taken, "_Function")
        | distinct(types, taken, "_Type")
        | distinct(values, taken, "_Value")
    )


def folded(head: str, tail: str, indent: int = 3) -> list[str]:
    """The two parts on one line if they fit."""
    margin = " " * indent
    if indent + len(head) + 1 + len(tail) <= WIDTH:
        return [f"{margin}{head} {tail}"]
    return [margin + head, f"{margin}  {tail}"]


class Package:
    def __init__(self, name: str, api: model.Api) -> None:
        self.name = name
        self.api = api
        self.names = global_names(api)
        self.opaque = {each.name for each in api.declarations if isinstance(each, model.Opaque)}
        self.arrays: dict[str, str] = {}

    def mark(self, given: model.Type, hidden: Iterable[str] = ()) -> str:
        """The name of a type, where the `hidden` names mean fields or parameters."""
        match given:
            case model.Scalar(name):
                return SCALARS[name]
            case model.Named(name):
                word = self.names[name]
            case model.Pointer(model.Named(name)) if name in self.opaque:
                word = f"{self.names[name]}_Pointer"
            case model.Pointer(target):
                return "Interfaces.C.Strings.chars_ptr" if target == CHAR else "System.Address"
            case model.Array(element, length):
                return f"{self.array_of(element)} (0 .. {length - 1})"
        is_hidden = word.lower() in (each.lower() for each in hidden)
        return f"{self.name}.{word}" if is_hidden else word

    def array_of(self, element: model.Type) -> str:
        if element == CHAR:
            return "Interfaces.C.char_array"
        component = self.mark(element)
        name = identifier(re.sub(r"\W", "_", re.sub(r"^[\w.]*\.", "", component)) + "_Array")
        self.arrays.setdefault(name, component)
        return name

    def type(self, given: model.Type, hidden: Iterable[str] = ()) -> str:
        """As `mark`, but a pointer keeps its target's type where Ada lets it go without a name."""
        mark = self.mark(given, hidden)
        if isinstance(given, model.Pointer) and mark == "System.Address" and given.target != VOID:
            constant = "constant " if given.is_const else ""
            return f"access {constant}{self.mark(given.target, hidden)}"
        return mark

    def subprogram(self, head: str, given: model.Function | model.Callback) -> list[str]:
        """`head` has a place for the word "function" or "procedure"."""
        names = member_names(given.parameters)
        lines = ["   " + head.format("procedure" if given.result == VOID else "function")]
        for index, each in enumerate(given.parameters):
            is_text = each.type == model.Pointer(CHAR, True) and isinstance(given, model.Function)
            held = "Interfaces.C.char_array" if is_text else self.type(each.type, names.values())
            end = ";" if index + 1 < len(given.parameters) else ")"
            lines += folded(f"{' ' if index else '('}{names[each.name]} :", held + end, 5)
        if given.result != VOID:
            lines.append(f"      return {self.type(given.result, names.values())}")
        return lines

    def function(self, given: model.Function) -> list[str]:
        link = folded("with Import, Convention => C,", f'External_Name => "{given.name}";')
        return self.subprogram(f"{{}} {self.names[given.name]}", given) + link

    def record(self, given: model.Record) -> list[str]:
        name = self.names[given.name]
        names = member_names(given.fields)
        aspects = f"with Convention => C_Pass_By_Copy, Alignment => {given.alignment}"
        fields = [
            (f"{names[each.name]} :", f"aliased {self.type(each.type, names.values())};")
            for each in given.fields
        ]
        if not given.is_union:
            lines = [line for field in fields for line in folded(*field, 6)] or ["      null;"]
            return [f"   type {name} is record", *lines, "   end record", f"   {aspects};"]
        lines = folded(f"type {name}", "(Variant : Natural := 0) is record")
        lines.append("      case Variant is")
        for index, field in enumerate(fields):
            lines.append(f"         when {index if index + 1 < len(fields) else 'others'} =>")
            lines += folded(*field, 12)
        return [*lines, "      end case;", "   end record", f"   {aspects}, Unchecked_Union;"]

    def enum(self, given: model.Enum) -> list[str]:
        """An integer type, since C's values may repeat, be combined, or be a newer library's."""
        name = self.names[given.name]
        is_wide = any(value >= 2**31 for _, value in given.members)
        lines = folded(f"type {name} is", f"new Interfaces.C.{'unsigned' if is_wide else 'int'};")
        for member, value in given.members:
            lines += folded(f"{self.names[member]} :", f"constant {name} := {value};")
        return lines

    def declaration(self, given: model.Declaration) -> list[str]:
        name = self.names[given.name]
        match given:
            case model.Opaque():
                return [
                    f"   type {name} (<>) is limited private;",
                    *folded(f"type {name}_Pointer is", f"access all {name}"),
                    "   with Convention => C, Storage_Size => 0;",
                    f"   pragma No_Strict_Aliasing ({name}_Pointer);",
                ]
            case model.Constant(value=str(text)):
                return [f'   {name} : constant String := "{text}";']
            case model.Constant():
                return [f"   {name} : constant := {given.value};"]
            case model.Alias():
                return folded(f"subtype {name} is", f"{self.mark(given.type)};")
            case model.Callback():
                lines = self.subprogram(f"type {name} is access {{}}", given)
                return [*lines, "   with Convention => C;"]
            case model.Enum():
                return self.enum(given)
            case model.Record():
                return self.record(given)
            case model.Function():
                return self.function(given)

    def paragraphs(self) -> Iterable[list[str]]:
        """Each declaration, after the array types that it is the first to need."""
        for each in self.api.declarations:
            known = len(self.arrays)
            lines = self.declaration(each)
            for name, component in list(self.arrays.items())[known:]:
                head = f"type {name} is array (Natural range <>) of"
                yield [*folded(head, f"aliased {component}"), "   with Convention => C;"]
            yield lines

    def text(self, source: str, manual: str) -> str:
        completions = [
            f"   type {self.names[name]} is null record with Convention => C;"
            for name in sorted(self.opaque)
        ]
        paragraphs = [
            [NOTICE.format(source)],
            ["with Interfaces.C.Strings;", "with System;"],
            [
                *textwrap.wrap(manual, WIDTH, initial_indent="--  ", subsequent_indent="--  "),
                f"package {self.name} with Preelaborate is",
            ],
            *self.paragraphs(),
            ["private", *completions, f"end {self.name};"],
        ]
        return "\n\n".join("\n".join(lines) for lines in paragraphs) + "\n"


def emit(api: model.Api) -> dict[str, str]:
    return {"ada/src/ambi-thin.ads": Package("Ambi.Thin", api).text("include/ambi", AMBI_MANUAL)}


def emit_cuda(api: model.Api) -> dict[str, str]:
    source = "cuda_runtime_api.h"
    return {
        "ada/cuda_runtime.ads": Package("CUDA_Runtime", api).text(source, CUDA_MANUAL),
        "ada/cuda_runtime.gpr": f"{NOTICE.format(source)}\n\n{CUDA_PROJECT}",
    }
