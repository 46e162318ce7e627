"""Has the C++ compiler confirm a thin binding's constants, and the layouts that GNAT reports.

Usage: layouts.py GNATMAKE CXX SPECIFICATION INCLUDE HEADER...
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

RECORD = re.compile(
    r"^   type (\w+)\s+(?:\(Variant[^)]*\) )?is record\n(.*?)^   end r", re.M | re.S
)
FIELD = re.compile(r"(\w+) :\s+aliased ([^;]+);")
CONSTANT = re.compile(r"(\w+?)(?:_Value)? :\s+constant (?:\w+ )?:= (-?\d+);")


def in_c(field):
    return "default_" if field == "default" else field.removeprefix("c_")


def components(layout):
    yield from layout.get("record", [])
    for variant in layout.get("variant", []):
        yield from components(variant)


def gnat_layouts(gnatmake, specification):
    with tempfile.TemporaryDirectory() as folder:
        command = [gnatmake, "-q", "-c", "-u", specification, "-gnatR2js"]
        subprocess.run(command, cwd=folder, check=True)
        report = json.loads(next(Path(folder).glob("*.json")).read_text())
    return {each["name"].split(".")[-1].lower(): each for each in report}


def field_claims(records, layouts, top, record, path="", start=0):
    """A record with no name in C is reached through its parent, and `part_N` has no name either."""
    placed = {each["name"].lower(): each for each in components(layouts[record.lower()])}
    for name, held in records[record]:
        place = placed[name.lower()]
        offset = start + place["Position"]
        member = path + in_c(name)
        if re.fullmatch(r"part_\d+", name):
            yield from field_claims(records, layouts, top, held, path, offset)
        elif (name, len(records[record])) != ("bytes", 1) or "Unsigned_8" not in held:  # bit fields
            yield f"offsetof({top}, {member}) == {offset}"
            yield f"8 * sizeof((({top} *)0)->{member}) == {place['Size']}"
            if held in records and held == f"{record}_{in_c(name)}":
                yield from field_claims(records, layouts, top, held, member + ".", offset)


def claims(text, layouts):
    records = {name: FIELD.findall(body) for name, body in RECORD.findall(text)}
    assert len(records) == text.count("C_Pass_By_Copy") > 0
    nameless = {f"{record}_{in_c(name)}" for record in records for name, _ in records[record]}
    for record in records.keys() - nameless:
        layout = layouts[record.lower()]
        yield f"8 * sizeof({record}) == {layout.get('Object_Size', layout.get('Size'))}"
        yield f"alignof({record}) == {layout['Alignment']}"
        yield from field_claims(records, layouts, record, record)
    for name, value in CONSTANT.findall(text):
        yield f"{name} == {value}"


def main(gnatmake, compiler, specification, include, *headers):
    found = list(claims(Path(specification).read_text(), gnat_layouts(gnatmake, specification)))
    lines = [f"#include <{header}>" for header in ("cstddef", *headers)]
    lines += [f'static_assert({claim}, "{claim}");' for claim in found]
    command = [compiler, "-fsyntax-only", "-w", f"-I{include}", "-xc++", "-"]
    subprocess.run(command, input="\n".join(lines), text=True, check=True)
    print(f"{len(found)} sizes, offsets and values are C's")


main(*sys.argv[1:])
