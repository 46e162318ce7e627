"""The thin binding, against the C compiler and the library's own symbols."""

import ctypes
import re
import subprocess
from pathlib import Path
from types import SimpleNamespace

import ambi
import pytest
from ambi import _library, capi

INCLUDE = Path(__file__).resolve().parents[3] / "include"


def records():
    kinds = (ctypes.Structure, ctypes.Union)
    found = (v for v in vars(capi).values() if isinstance(v, type) and issubclass(v, kinds))
    return [each for each in found if hasattr(each, "_fields_")]


def test_records_and_constants_are_as_the_c_compiler_has_them():
    spelled = {"ambi_argument_value": "__typeof__(((ambi_argument *)0)->value)"}
    claims = [
        f"{k} == {v}" for k, v in vars(capi).items() if re.match("AMBI_", k) and type(v) is int
    ]
    for record in records():
        name = spelled.get(record.__name__, record.__name__)
        claims += [f"sizeof({name}) == {ctypes.sizeof(record)}"]
        for field, _ in record._fields_:
            place, word = getattr(record, field), field.rstrip("_")
            claims += [f"offsetof({name}, {word}) == {place.offset}"]
            claims += [f"sizeof((({name} *)0)->{word}) == {place.size}"]
    assert len(claims) > 200
    text = "#include <ambi/ambi.h>\n#include <ambi/backend.h>\n#include <stddef.h>\n"
    text += "".join(f'_Static_assert({claim}, "");\n' for claim in claims)
    command = ["cc", "-fsyntax-only", f"-I{INCLUDE}", "-xc", "-"]
    subprocess.run(command, input=text, text=True, check=True)


def test_every_function_of_the_library_is_bound():
    listing = subprocess.check_output(["nm", "-D", "--defined-only", _library.PATH], text=True)
    exported = set(re.findall(r" T (ambi_\w+)", listing))
    assert len(exported) > 150
    for_kernels = re.findall(r"(ambi_\w+)\(", (INCLUDE / "ambi/threads.h").read_text())
    assert not exported - set(for_kernels) - set(vars(capi))


def test_handles_reach_the_thin_binding():
    x = ambi.zeros(3)
    ambi.check(capi.ambi_vector_fill(2.5, x.handle))
    assert list(x) == [2.5] * 3
    with pytest.raises(ambi.ArgumentError, match="is NULL"):
        ambi.check(capi.ambi_vector_fill(2.5, None))
    with pytest.raises(ctypes.ArgumentError):
        capi.ambi_matrix_rows(x.handle)


def test_a_build_without_mpi_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(_library, "PATH", tmp_path / "libambi.so.0")
    with pytest.raises(ImportError, match="built without MPI"):
        ambi.Context(comm=SimpleNamespace(py2f=lambda: 0))


def test_importing_loads_no_mpi():
    assert "libambi_mpi" not in Path("/proc/self/maps").read_text()
