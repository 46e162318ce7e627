"""Reads C headers with Clang, and gives what those of one folder declare."""

import re
import subprocess
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TranslationUnit, TypeKind
from clang.cindex import Type as ClangType

from . import model

FIXED_WIDTH = re.compile(r"u?int(8|16|32|64|ptr)_t|size_t")
INTEGER = re.compile(r"(0[xX][0-9a-fA-F]+|0|[1-9][0-9]*)[uUlL]*")
TEXT = re.compile(r'"([^"\\]*)"')
RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL)

# Each MPI has its own MPI_Comm, so no binding can take one; they use the Fortran handle.
MPI_STAND_IN = ("/stand-in/mpi.h", "typedef struct communicator *MPI_Comm;")


def is_nameless(cursor: Cursor) -> bool:
    return not str(cursor.spelling).isidentifier()


def bare(given: ClangType) -> ClangType:
    return given.get_named_type() if given.kind == TypeKind.ELABORATED else given


def header_of(cursor: Cursor) -> str:
    return Path(cursor.location.file.name).name


class Reader:
    def __init__(self) -> None:
        self.found: dict[str, model.Declaration] = {}
        self.begun: set[str] = set()

    def add(self, declaration: model.Declaration) -> None:
        self.found.setdefault(declaration.name, declaration)

    def type(self, given: ClangType, holder: Cursor, name: str) -> model.Type:
        """`name` is for the type, if C gives it none."""
        given = bare(given)
        if given.kind == TypeKind.POINTER:
            target = given.get_pointee()
            if target.kind == TypeKind.FUNCTIONPROTO:
                self.add(model.Callback(name, header_of(holder), *self.signature(holder, name)))
                return model.Named(name)
            return model.Pointer(self.type(target, holder, name), target.is_const_qualified())
        if given.kind == TypeKind.CONSTANTARRAY:
            return model.Array(self.type(given.element_type, holder, name), given.element_count)
        if given.kind in (TypeKind.TYPEDEF, TypeKind.RECORD, TypeKind.ENUM):
            declaration = given.get_declaration()
            if FIXED_WIDTH.fullmatch(declaration.spelling):
                return model.Scalar(declaration.spelling)
            name = name if is_nameless(declaration) else declaration.spelling
            self.declare(declaration, name)
            return model.Named(name)
        return model.Scalar(re.sub(r"\b(const|volatile) ", "", given.spelling))

    def signature(
        self, cursor: Cursor, name: str
    ) -> tuple[model.Type, tuple[model.Parameter, ...]]:
        """Of a function, or of whatever is declared as a pointer to one."""
        is_typedef = cursor.kind == CursorKind.TYPEDEF_DECL
        function = cursor.underlying_typedef_type if is_typedef else cursor.type
        if function.kind == TypeKind.POINTER:
            function = function.get_pointee()
        parameters: list[model.Parameter] = []
        for child in cursor.get_children():
            if child.kind == CursorKind.PARM_DECL:
                word = child.spelling or f"argument_{len(parameters) + 1}"
                parameters.append(model.Parameter(word, self.parameter(child, f"{name}_{word}")))
        return self.type(function.get_result(), cursor, f"{name}_result"), tuple(parameters)

    def parameter(self, cursor: Cursor, name: str) -> model.Type:
        if cursor.type.kind in (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY):
            element = cursor.type.element_type
            return model.Pointer(self.type(element, cursor, name), element.is_const_qualified())
        return self.type(cursor.type, cursor, name)

    def record(self, cursor: Cursor, name: str) -> model.Record:
        """One with bit fields keeps its size and alignment, and its content is plain bytes."""
        members = list(cursor.type.get_fields())
        size = cursor.type.get_size()
        fields = []
        if any(member.is_bitfield() for member in members):
            fields.append(model.Field("bytes", model.Array(model.Scalar("uint8_t"), size)))
            members = []
        for index, member in enumerate(members):
            word = f"part_{index}" if is_nameless(member) else member.spelling
            held = self.type(member.type, member, f"{name}_{word}")
            fields.append(model.Field(word, held))
        is_union = cursor.kind == CursorKind.UNION_DECL
        alignment = cursor.type.get_align()
        return model.Record(name, header_of(cursor), tuple(fields), is_union, size, alignment)

    def typedef(self, cursor: Cursor, name: str) -> None:
        meaning = self.type(cursor.underlying_typedef_type, cursor, name)
        if meaning != model.Named(name):
            self.add(model.Alias(name, header_of(cursor), meaning))

    def declare(self, cursor: Cursor, name: str) -> None:
        header = header_of(cursor)
        if name in self.found:
            return
        if cursor.kind == CursorKind.TYPEDEF_DECL:
            self.typedef(cursor, name)
        elif cursor.kind == CursorKind.ENUM_DECL:
            members = tuple((each.spelling, each.enum_value) for each in enumerators(cursor))
            self.add(model.Enum(name, header, members))
        elif cursor.get_definition() is None:
            self.add(model.Opaque(name, header))
        elif name not in self.begun:  # a struct may point to its own kind
            self.begun.add(name)
            self.add(self.record(cursor.get_definition(), name))

    def macro(self, cursor: Cursor) -> None:
        words = [token.spelling for token in cursor.get_tokens()]
        if len(words) != 2 or cursor.spelling.startswith("_"):
            return
        if number := INTEGER.fullmatch(words[1]):
            self.add(model.Constant(cursor.spelling, header_of(cursor), int(number[1], 0)))
        elif text := TEXT.fullmatch(words[1]):
            self.add(model.Constant(cursor.spelling, header_of(cursor), text[1]))

    def function(self, cursor: Cursor) -> None:
        takes_communicator = any(p.type.spelling == "MPI_Comm" for p in cursor.get_arguments())
        if not cursor.is_definition() and not takes_communicator:
            name = cursor.spelling
            self.add(model.Function(name, header_of(cursor), *self.signature(cursor, name)))

    def read(self, cursor: Cursor) -> None:
        if cursor.kind == CursorKind.MACRO_DEFINITION:
            self.macro(cursor)
        elif cursor.kind == CursorKind.FUNCTION_DECL:
            self.function(cursor)
        elif cursor.kind == CursorKind.ENUM_DECL and is_nameless(cursor):
            for each in enumerators(cursor):
                self.add(model.Constant(each.spelling, header_of(cursor), each.enum_value))
        elif cursor.kind in (*RECORDS, CursorKind.ENUM_DECL, CursorKind.TYPEDEF_DECL):
            self.declare(cursor, cursor.spelling)


def enumerators(cursor: Cursor) -> list[Cursor]:
    return [each for each in cursor.get_children() if each.kind == CursorKind.ENUM_CONSTANT_DECL]


def parse(folder: Path, headers: list[str]) -> model.Api:
    """`headers` are named as a program with `folder` on its include path would name them."""
    built_ins = subprocess.check_output(["cc", "-print-file-name=include"], text=True).strip()
    unit = Index.create().parse(
        "all.c",
        args=["-std=c11", f"-I{folder}", "-I/stand-in", "-isystem", built_ins],
        unsaved_files=[("all.c", "".join(f"#include <{h}>\n" for h in headers)), MPI_STAND_IN],
        options=TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD,
    )
    errors = [str(each) for each in unit.diagnostics if each.severity >= Diagnostic.Error]
    if errors:
        raise SyntaxError("\n".join(errors))
    reader = Reader()
    for cursor in unit.cursor.get_children():
        if cursor.location.file and Path(cursor.location.file.name).is_relative_to(folder):
            reader.read(cursor)
    return model.Api(tuple(reader.found.values()))
