"""test_thin.py CC FC LIBRARY: ambi_c against what the C compiler and the library say."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
THIN = ROOT / "bindings/fortran/src/ambi_c.f90"
TEXT = THIN.read_text()

# C's union has no name, and Fortran has none of its members.
UNION = "ambi_argument_value"


def facts():
    """Each is a label, and its value in C and in Fortran. A record's variable is a_NAME."""
    for name in re.findall(r"integer\(c_int\), parameter :: (\w+)", TEXT):
        yield name, name.removesuffix("_CONSTANT"), name
    for name, body in records():
        yield name, f"sizeof({name})", f"c_sizeof(a_{name})"
        for field in re.findall(r":: (\w+)", body):
            place = f"at(c_loc(a_{name}%{field})) - &\nat(c_loc(a_{name}))"
            yield f"{name}.{field}", f"offsetof({name}, {field})", place
            size = f"sizeof((({name} *)0)->{field})"
            yield f"{name}.{field}.size", size, f"c_sizeof(a_{name}%{field})"


def records():
    found = re.findall(r"type, bind\(c\) :: (\w+)\n(.*?)end type", TEXT, re.DOTALL)
    return [(name, body) for name, body in found if name != UNION]


def c_program():
    lines = [f'printf("{label} %lld\\n", (long long){value});' for label, value, _ in facts()]
    headers = ["ambi/ambi.h", "ambi/backend.h", "stddef.h", "stdio.h"]
    return "\n".join([*(f"#include <{h}>" for h in headers), "int main(void) {", *lines, "}"])


def fortran_program():
    return "\n".join(
        [
            "use iso_c_binding",
            "use ambi_c",
            *(f"type({name}), target :: a_{name}" for name, _ in records()),
            *(f"print '(a, 1x, i0)', '{label}', &\n{value}" for label, _, value in facts()),
            "contains",
            "integer(c_intptr_t) function at(address)",
            "type(c_ptr), intent(in) :: address",
            "at = transfer(address, at)",
            "end function",
            "end",
        ]
    )


def output(folder, name, source, *compiler):
    (folder / name).write_text(source + "\n")
    subprocess.run([*compiler, name, "-o", "program"], cwd=folder, check=True)
    return subprocess.check_output([folder / "program"], text=True).splitlines()


def main():
    cc, fc, library = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        in_c = output(Path(folder), "facts.c", c_program(), cc, f"-I{ROOT / 'include'}")
        in_fortran = output(Path(folder), "facts.f90", fortran_program(), fc, THIN)
    assert "ambi_geometry.stream 56" in in_c
    assert in_c == in_fortran, set(in_c) ^ set(in_fortran)

    symbols = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
    exported = set(re.findall(r" T (ambi_\w+)", symbols))
    in_ambi_threads = re.findall(r"(ambi_\w+)\(", (ROOT / "include/ambi/threads.h").read_text())
    exported -= set(in_ambi_threads)
    declared = set(re.findall(r"^  interface\n.*(?:function|subroutine) (\w+)", TEXT, re.MULTILINE))
    assert declared == exported | {"ambi_mpi_context_create_fortran"}, declared ^ exported
    print(f"{len(in_c)} facts and {len(declared)} functions agree")


main()
