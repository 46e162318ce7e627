"""with_packages.py BUILD ARGUMENTS...: Python, with the build's ambi and what its tests need.

That is this interpreter if it has those packages, and else a virtual environment in BUILD.
"""

import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def interpreter(folder: Path) -> Path:
    if all(map(importlib.util.find_spec, ["numpy", "scipy", "pytest"])):
        return Path(sys.executable)
    python, installed = folder / "bin/python", folder / REQUIREMENTS.name
    if (
        not (python.exists() and installed.exists())
        or installed.read_text() != REQUIREMENTS.read_text()
    ):
        print(f"ambi: installing {REQUIREMENTS} in {folder}", file=sys.stderr, flush=True)
        venv.create(folder, clear=True, with_pip=True, symlinks=True)
        install = ["install", "--quiet", "--no-compile", "--disable-pip-version-check", "-r"]
        subprocess.run([python, "-m", "pip", *install, REQUIREMENTS], stdout=sys.stderr, check=True)
        installed.write_text(REQUIREMENTS.read_text())
    return python


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    python = interpreter(build / "python-tests")
    places = {
        "PYTHONPATH": str(build / "python"),
        "PYTHONPYCACHEPREFIX": str(build / "python-cache"),
    }
    os.execve(python, [str(python), *sys.argv[2:]], {**os.environ, **places})


if __name__ == "__main__":
    main()
