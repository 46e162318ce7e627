"""All code in docs/fortran.md is from the examples, the tests and the scripts that are run."""

import re
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]


def bare_lines(text):
    """Without indentation, remarks at the ends of lines, and empty lines."""
    lines = (re.sub(r"  +[!#] .*", "", line).strip() for line in text.splitlines())
    return "\n" + "\n".join(line for line in lines if line) + "\n"


def main():
    files = [*(ROOT / "examples/fortran").iterdir(), *HERE.glob("*.f90"), *HERE.glob("*.sh")]
    tested = [bare_lines(file.read_text()) for file in files if file.is_file()]
    blocks = re.findall(r"```\w*\n(.*?)```", (ROOT / "docs/fortran.md").read_text(), re.DOTALL)
    assert blocks
    for block in blocks:
        assert any(bare_lines(block) in text for text in tested), f"not tested:\n{block}"
    print(f"{len(blocks)} blocks are excerpts of tested code")


main()
