"""Checks the manual's code, the manifest's version, and what does and does not compile.

Usage: sources.py GNATMAKE ROOT VERSION
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

GNATMAKE, ROOT, VERSION = sys.argv[1], Path(sys.argv[2]), sys.argv[3]

SOURCES = ROOT / "bindings/ada/src"

INSTANCE = """type A is array (Positive range <>) of E;
   package P is new Ambi.Arrays.Generic_1D (E, Positive, A);"""
MISUSES = {
    "X : Integer with Import, Address => Ambi.Memory.Malloc (4);": "expected private type",
    "X : System.Address := System.Address (Ambi.Memory.Malloc (4));": "invalid conversion",
    f"type E is access Integer; {INSTANCE}": "access values",
}


def words(text):
    return " ".join(text.split())


def check_manual():
    folders = ROOT / "examples/ada", ROOT / "tests/bindings/ada"
    tested = [words(path.read_text()) for folder in folders for path in folder.rglob("*.ad[sb]")]
    excerpts = re.findall(r"```ada\n(.*?)```", (ROOT / "docs/ada.md").read_text(), re.S)
    assert excerpts
    for excerpt in excerpts:
        for paragraph in excerpt.split("\n\n"):
            assert any(words(paragraph) in each for each in tested), f"untested:\n{paragraph}"


def complaints(context, declarations):
    with tempfile.TemporaryDirectory() as folder:
        program = f"{context} procedure Trial is {declarations} begin null; end Trial;"
        Path(folder, "trial.adb").write_text(program)
        command = [GNATMAKE, "-q", "-c", "-u", "-gnatws", f"-I{SOURCES}", "trial.adb"]
        return subprocess.run(
            command, cwd=folder, capture_output=True, text=True, check=False
        ).stderr


def check_use_clauses():
    """A type is hidden if another package that is used declares its name."""
    packages = ["Ada.Command_Line", "Ada.Text_IO", "Ada.Numerics.Long_Complex_Types"]
    types = ["Complex"]
    for path in sorted(SOURCES.glob("*.ads")):
        visible = path.read_text().split("\nprivate\n")[0]
        package = re.search(r"^package (\S+) (is|with Preelaborate is)$", visible, re.M)
        is_generic = re.search("^(private )?generic$", visible, re.M)
        if package and package[1] != "Ambi.Thin" and not is_generic:
            packages.append(package[1])
            types += re.findall(r"^   (?:sub)?type (\w+)", visible, re.M)
    assert "Solver" in types
    context = "".join(f"with {each}; use {each};\n" for each in packages)
    said = complaints(context, "".join(f"subtype My_{each} is {each};\n" for each in types))
    assert not said, said


check_manual()
check_use_clauses()
assert f'version = "{VERSION}"' in (ROOT / "bindings/ada/alire.toml").read_text()
for misuse, message in MISUSES.items():
    assert message in complaints("with Ambi.Arrays.Generic_1D, Ambi.Memory, System;", misuse), (
        misuse
    )
