"""The suite mpi of bench/run: strong scaling with a process a core, beside PETSc on cpu."""

import argparse
import json
import math
import os
import subprocess
import sys
from typing import Any

Line = dict[str, Any]

CASES = ["poisson3d:128", "star3d:128"]
MOST_PROCESSES = 16
PEERS = {"cg": ["cg"], "multigrid": ["gamg", "boomeramg"]}
RESIDUAL_AGREEMENT = 1e-3

ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
}
ROW = "{:<15}{:<11}{:>10}{:>7}{:>11}{:>9}{:>6}{:>10}{:>9}{:>11}{:>7}  {}"


def launch(given: argparse.Namespace, program: str, processes: int, *words: str) -> list[Line]:
    command = ["mpirun", "-n", str(processes), given.build / "bench" / program, *words]
    environment = {**os.environ, **ENVIRONMENT}
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, env=environment, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}bench/run: {program} failed")
    return [json.loads(text) for text in done.stdout.splitlines()]


def compare(ours: Line, theirs: list[Line], peer: str) -> Line:
    """CG's fixed iterations must have left both sides the same residual."""
    runs = [run for run in theirs if run["task"] == peer]
    if not runs:
        return {"peer": None, "peer_setting": None, "peer_seconds": None}
    best = min(runs, key=lambda run: run["seconds"])
    residuals = ours["residual"], best["residual"]
    if peer == "cg" and not math.isclose(*residuals, rel_tol=RESIDUAL_AGREEMENT, abs_tol=1e-9):
        sys.exit(f"bench/run: ambi's and PETSc's residuals differ: {residuals}")
    return {
        "peer": f"petsc {peer}",
        "peer_setting": f"{best['setting']}, {best['iterations']} iterations",
        "peer_seconds": best["seconds"],
    }


def measure(given: argparse.Namespace, case: str, processes: int) -> list[Line]:
    """With 0 processes, it is one whose context does not use MPI."""
    device = given.info["device"]
    ours = launch(
        given, "bench-mpi", processes or 1, case, device, *([] if processes else ["alone"])
    )
    has_peer = processes > 0 and device == "cpu" and (given.build / "bench/bench-petsc").exists()
    theirs = launch(given, "bench-petsc", processes, case, device) if has_peer else []
    traffic = {line.pop("traffic"): line for line in ours if "traffic" in line}
    about = {"suite": "mpi", "case": case, "device": device, "processes": processes}
    return [
        {**about, **line, **traffic[line["task"]], **compare(line, theirs, peer)}
        for line in ours
        if "task" in line
        for peer in PEERS[line["task"]][: None if theirs else 1]
    ]


def table_row(line: Line, alone: float) -> str:
    ours, theirs = line["seconds"], line["peer_seconds"]
    return ROW.format(
        line["case"],
        line["task"],
        line["processes"] or "no MPI",
        line["iterations"],
        f"{1e3 * ours:.2f}",
        f"{alone / ours:.2f}",
        line["sums"],
        line["messages"],
        f"{1e-3 * line['bytes']:.0f}",
        f"{1e3 * theirs:.2f}" if theirs else "-",
        f"{theirs / ours:.2f}" if theirs else "-",
        ": ".join(filter(None, [line["peer"], line["peer_setting"]])),
    ).rstrip()


def run(given: argparse.Namespace) -> None:
    if not (given.build / "bench/bench-mpi").exists():
        sys.exit("bench/run: this suite needs MPI; run `scripts/install-packages mpi bench`")
    cores = min(len(os.sched_getaffinity(0)), MOST_PROCESSES)
    counts = given.processes or [0, *(2**i for i in range(cores.bit_length()))]
    if not given.json:
        print(f"mpi in f64 on {given.info['device']}: {given.info['name']}\n")
        ours = ["iter.", "ambi, ms", "speed-up", "sums", "messages", "kB"]
        print(ROW.format("case", "task", "processes", *ours, "peer, ms", "ratio", "peer's best"))
    for case in given.case or CASES:
        first: dict[str, float] = {}
        for processes in counts:
            for line in measure(given, case, processes):
                alone = first.setdefault(line["task"], line["seconds"])
                print(json.dumps(line) if given.json else table_row(line, alone), flush=True)
