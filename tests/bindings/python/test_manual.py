"""The examples, and the code of docs/python.md."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
EXAMPLES = ROOT / "examples/python"


@pytest.mark.parametrize("name", ["vector_add", "solve", "heat"])
def test_an_example_passes_its_own_check(name, capsys):
    runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")
    assert capsys.readouterr().out


def test_the_manual_runs(context):
    """Blocks for MPI are from the example, which runs on several processes in another test."""
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    assert len(blocks) > 5
    names, for_gpus = {}, []
    for block in blocks:
        if "MPI" in block:
            assert block in (EXAMPLES / "distributed.py").read_text()
        elif "cupy" in block:
            for_gpus.append(block)
        else:
            exec(block, names)
    if context.device.kind == "cuda":
        pytest.importorskip("cupy")
        for block in for_gpus:
            exec(block, names)
