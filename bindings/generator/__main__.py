"""Write the thin bindings from the public headers, or check that they are current."""

import argparse
import importlib
import sys
from pathlib import Path

from .parse import parse

BINDINGS = Path(__file__).resolve().parent.parent
HEADERS = ["ambi/ambi.h", "ambi/backend.h", "ambi/mpi.h"]

# Each is a module here, whose `emit(api)` gives the texts of its files by their paths in bindings/.
LANGUAGES = ["ada", "d", "fortran", "python"]

# These have an `emit_cuda(api)` too.
LANGUAGES_WITH_CUDA = ["ada", "d"]


def emitted(
    languages: list[str], function: str, folder: Path, headers: list[str]
) -> dict[str, str]:
    api = parse(folder.resolve(), headers)
    files: dict[str, str] = {}
    for language in languages:
        files |= getattr(importlib.import_module(f".{language}", __package__), function)(api)
    return files


def stale(files: dict[str, str], folder: Path) -> list[str]:
    return [
        name
        for name, text in files.items()
        if not (folder / name).exists() or (folder / name).read_text() != text
    ]


def write(files: dict[str, str], folder: Path) -> None:
    for name in stale(files, folder):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(files[name])
        print(f"ambi: wrote {folder / name}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="generator", description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is stale")
    parser.add_argument("--only", choices=LANGUAGES, help="one language")
    parser.add_argument("--include", type=Path, default=BINDINGS.parent / "include")
    parser.add_argument(
        "--cuda",
        nargs=2,
        type=Path,
        metavar=("INCLUDE", "OUT"),
        help="instead, bind the runtime API of the toolkit whose headers are in INCLUDE",
    )
    request = parser.parse_args()
    languages = [request.only] if request.only else LANGUAGES
    if request.cuda:
        languages = [each for each in languages if each in LANGUAGES_WITH_CUDA]
        include, out = request.cuda
        write(emitted(languages, "emit_cuda", include, ["cuda_runtime_api.h"]), out)
        return
    files = emitted(languages, "emit", request.include, HEADERS)
    if not request.check:
        write(files, BINDINGS)
    elif names := stale(files, BINDINGS):
        sys.exit(f"ambi: {', '.join(names)} no longer match the headers; run `make bindings`")


main()
