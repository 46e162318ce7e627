"""Checks that each Fortran block of a page is made of a tested example's lines, in their order."""

import re
import sys
from pathlib import Path

page, example = (Path(name).read_text() for name in sys.argv[1:])
blocks = re.findall(r"```fortran\n(.*?)```", page, re.DOTALL)
assert blocks, "the page has no Fortran"
for block in blocks:
    rest = (line.strip() for line in example.splitlines())
    for line in block.splitlines():
        assert not line or line.strip() in rest, f"not in the example: {line}"
