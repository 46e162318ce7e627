"""D's thin bindings. They keep C's names, but a word that D reserves gains an underscore."""

import textwrap

from . import model

WIDTH = 100
INDENT = "    "
NOTICE = "// `make bindings` writes this file from the C headers. Do not edit it.\n"

SCALARS = {
    "_Bool": "bool",
    "signed char": "byte",
    "unsigned char": "ubyte",
    "unsigned short": "ushort",
    "unsigned int": "uint",
    "long": "c_long",
    "unsigned long": "c_ulong",
    "long long": "long",
    "unsigned long long": "ulong",
    "long double": "real",
    "int8_t": "byte",
    "uint8_t": "ubyte",
    "int16_t": "short",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "intptr_t": "ptrdiff_t",
    "uintptr_t": "size_t",
} | {same: same for same in ("void", "char", "short", "int", "float", "double", "size_t")}

# D's keywords that are not also C's, and the properties that every type has.
RESERVED_WORDS = """
    abstract alias align alignof asm assert body bool byte cast catch cdouble cent cfloat class
    creal dchar debug delegate delete deprecated export false final finally foreach foreach_reverse
    function idouble ifloat immutable import in init inout interface invariant ireal is lazy macro
    mangleof mixin module new nothrow null out override package pragma private protected public pure
    real ref scope shared stringof super synchronized template this throw true try tupleof typeid
    typeof ubyte ucent uint ulong unittest ushort version wchar with
"""
RESERVED = frozenset(RESERVED_WORDS.split())

CUDA_MANIFEST = """\
name "cuda-runtime"
description "CUDA's runtime API, as one set of headers declares it"
targetType "sourceLibrary"
libs "{library}"
"""


def word(name: str) -> str:
    return f"{name}_" if name in RESERVED else name


def spell(given: model.Type) -> str:
    match given:
        case model.Scalar(name):
            return SCALARS[name]
        case model.Named(name):
            return name
        case model.Pointer(target, is_const):
            return f"const({spell(target)})*" if is_const else f"{spell(target)}*"
        case model.Array(element, length):
            return f"{spell(element)}[{length}]"


def filled(head: str, items: list[str], tail: str) -> str:
    """`head`, the items apart by commas, and `tail`. No line breaks inside an item."""
    pieces = [f"{item}," for item in items[:-1]] + ["".join(items[-1:]) + tail]
    lines = [head]
    for index, piece in enumerate(pieces):
        longer = lines[-1] + (" " if index else "") + piece
        if len(longer) <= WIDTH:
            lines[-1] = longer
        else:
            lines[-1] = lines[-1].rstrip()
            lines.append(INDENT + piece)
    return "\n".join(lines)


def signature(head: str, parameters: tuple[model.Parameter, ...], tail: str) -> str:
    return filled(f"{head}(", [f"{spell(p.type)} {word(p.name)}" for p in parameters], f"){tail}")


def braced(head: str, lines: list[str]) -> str:
    return "\n".join([head, "{", *(textwrap.indent(line, INDENT) for line in lines), "}"])


class Writer:
    def __init__(self, api: model.Api) -> None:
        self.api = api
        self.names = {each.name for each in api.declarations}
        self.anonymous = {
            field.type.name
            for each in api.declarations
            if isinstance(each, model.Record)
            for index, field in enumerate(each.fields)
            if field.name == f"part_{index}" and isinstance(field.type, model.Named)
        }

    def zero(self, given: model.Type) -> str | None:
        """D starts a real as NaN, a char as 0xFF and an enum as its first member; C wants zeros."""
        if isinstance(given, model.Array):
            return self.zero(given.element)
        if isinstance(given, model.Scalar):
            return "0" if spell(given) in ("char", "float", "double", "real") else None
        meaning = self.api.find(given) if isinstance(given, model.Named) else None
        if isinstance(meaning, model.Alias):
            return self.zero(meaning.type)
        if isinstance(meaning, model.Enum) and meaning.members[0][1] != 0:
            return f"cast({meaning.name}) 0"
        return None

    def field(self, record: model.Record, field: model.Field) -> str:
        if isinstance(field.type, model.Named) and field.type.name in self.anonymous:
            inner = self.api.find(field.type)
            assert isinstance(inner, model.Record)
            return self.record(inner, "")
        # As in C++, dim3(4) is 4 by 1 by 1.
        start = "1" if record.name == "dim3" else self.zero(field.type)
        is_overlaid = record.is_union and field is not record.fields[0]
        initializer = "" if start is None or is_overlaid else f" = {start}"
        return f"{spell(field.type)} {word(field.name)}{initializer};"

    def alignment(self, given: model.Type) -> int:
        """What D would choose, on a machine of 64 bits."""
        if isinstance(given, model.Array):
            return self.alignment(given.element)
        if isinstance(given, model.Scalar):
            narrow = {"char": 1, "bool": 1, "byte": 1, "short": 2, "int": 4, "float": 4}
            return narrow.get(spell(given).removeprefix("u"), 8)
        meaning = self.api.find(given) if isinstance(given, model.Named) else None
        if isinstance(meaning, model.Alias):
            return self.alignment(meaning.type)
        if isinstance(meaning, model.Record):
            return meaning.alignment
        return 4 if isinstance(meaning, model.Enum) else 8

    def record(self, record: model.Record, name: str) -> str:
        natural = max((self.alignment(each.type) for each in record.fields), default=1)
        head = "" if record.alignment == natural else f"align({record.alignment}) "
        head += "union" if record.is_union else "struct"
        return braced(f"{head} {name}".rstrip(), [self.field(record, f) for f in record.fields])

    def enum(self, enum: model.Enum) -> str:
        is_unsigned = any(value >= 2**31 for _, value in enum.members)
        head = f"enum {enum.name} : uint" if is_unsigned else f"enum {enum.name}"
        members = [f"{word(name)} = {value}," for name, value in enum.members]
        return f"{braced(head, members)}\nmixin Unscoped!{enum.name};"

    def function(self, function: model.Function) -> str:
        name = function.name
        text = signature(f"{spell(function.result)} {name}", function.parameters, " @nogc;")
        # CUDA's headers give a function's later versions their plain name by a macro.
        plain = name.removesuffix("_v2")
        return text if plain in self.names else f"{text}\nalias {plain} = {name};"

    def declaration(self, each: model.Declaration) -> str:
        match each:
            case model.Opaque():
                return f"struct {each.name};"
            case model.Record():
                return self.record(each, each.name)
            case model.Enum():
                return self.enum(each)
            case model.Constant():
                value = f'"{each.value}"' if isinstance(each.value, str) else each.value
                return f"enum {each.name} = {value};"
            case model.Alias():
                return f"alias {each.name} = {spell(each.type)};"
            case model.Callback():
                head = f"alias {each.name} = {spell(each.result)} function"
                return signature(head, each.parameters, ";")
            case model.Function():
                return self.function(each)

    def declarations(self) -> str:
        """Header by header, since their order is nothing to D."""
        headers: dict[str, list[str]] = {}
        for each in self.api.declarations:
            if each.name not in self.anonymous:
                text = self.declaration(each)
                headers.setdefault(each.header, []).append(f"\n{text}\n" if "{" in text else text)
        parts = [f"// {header}\n\n" + "\n".join(texts) for header, texts in headers.items()]
        return "\n\n".join(parts).replace("\n\n\n", "\n\n").rstrip()


def module(name: str, summary: str, api: model.Api) -> str:
    return f"""{NOTICE}
/// {summary}
module {name};

import core.stdc.config : c_long, c_ulong;

// As in C, an enum's members need no prefix.
private mixin template Unscoped(E)
{{
    static foreach (member; __traits(allMembers, E))
        mixin("enum ", member, " = E.", member, ";");
}}

extern (C) nothrow:

{Writer(api).declarations()}
"""


def emit(api: model.Api) -> dict[str, str]:
    summary = "ambi's C API, which its headers document. What mpi.h declares is in libambi_mpi."
    return {"d/source/ambi/c.d": module("ambi.c", summary, api)}


def emit_cuda(api: model.Api) -> dict[str, str]:
    """ambi's runtime for the CPU has its own cudaDeviceProp, so it is bound by its own headers."""
    is_ours = any(each.header.startswith("ambi_") for each in api.declarations)
    return {
        "d/dub.sdl": NOTICE + CUDA_MANIFEST.format(library="ambi_cudart" if is_ours else "cudart"),
        "d/source/cuda/runtime.d": module("cuda.runtime", "CUDA's runtime API.", api),
    }
