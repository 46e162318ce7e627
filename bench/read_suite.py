"""The suite read: a Matrix Market file from the page cache, beside scipy.io.mmread."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CASES = ["star3d:74", "star3d:158"]  # 100 MB and 1 GB
SAMPLES = 5
ROW = "{:<12}{:>9}{:>10}{:>11}{:>7}{:>16}{:>7}{:>15}"
QUIET = ["-W", "ignore::DeprecationWarning"]
PEER = """import sys, time, scipy.io
began = time.perf_counter()
matrix = scipy.io.mmread(sys.argv[1])
read = time.perf_counter()
matrix.tocsr()
print(read - began, time.perf_counter() - began)"""


def run_ours(program: Path, file: Path) -> tuple[float, float]:
    """A whole process that reads to CSR and multiplies once: its seconds, and its peak in CSRs."""
    flags = ["--x=ones", "--device=cpu", "--format=csr", "--json"]
    command = [str(program), "spmv", str(file), *flags]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    csr_bytes = 12 * report["nnz"] + 8 * (report["rows"] + 1)
    return time.perf_counter() - began, 1024 * usage.ru_maxrss / csr_bytes


def run_peer(build: Path, file: Path) -> list[float]:
    python = [sys.executable, str(ROOT / "tests/bindings/python/with_packages.py"), str(build)]
    return list(map(float, subprocess.check_output([*python, *QUIET, "-c", PEER, file]).split()))


def run(given: argparse.Namespace) -> None:
    program = given.build / "bin/ambi"
    if not given.json:
        peer = ["mmread, s", "ratio", "with tocsr, s", "ratio"]
        print(ROW.format("case", "file, MB", "ambi, s", *peer, "peak, in CSRs"))
    for case in given.case or CASES:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "matrix.mtx"
            subprocess.run([program, "convert", case, file], check=True)
            samples = [
                (*run_ours(program, file), *run_peer(given.build, file)) for _ in range(SAMPLES)
            ]
            size = file.stat().st_size
        ours, peak, theirs, as_csr = map(statistics.median, zip(*samples, strict=True))
        if given.json:
            line = {
                "suite": "read",
                "case": case,
                "bytes": size,
                "seconds": ours,
                "peak_csrs": peak,
            }
            print(json.dumps(line | {"peer": "mmread", "peer_seconds": theirs}))
        else:
            figures = [ours, theirs, theirs / ours, as_csr, as_csr / ours, peak]
            print(ROW.format(case, round(size / 1e6), *(f"{each:.2f}" for each in figures)))
