"""processes.py LAUNCHER...: starts itself on three processes, with mpi4py's communicators."""

import importlib.util
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

import ambi
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal, assert_raises_regex

SKIPPED = 77
N = 120
EXAMPLE = Path(__file__).resolve().parents[3] / "examples/python/distributed.py"


def laplacian():
    return 2 * np.eye(N) - np.eye(N, k=1) - np.eye(N, k=-1)


def assembled(rows):
    builder, own = ambi.Builder((rows, rows)), laplacian()[rows.indices]
    i, j = np.nonzero(own)
    builder.add(rows.indices[i], j, own[i, j])
    return builder.assemble()


def a_solve_spans_the_processes(context):
    """One of them owns nothing."""
    rows = ambi.Descriptor.from_owners(np.arange(N) // 7 % 2 * 2, context=context)
    b = np.linspace(1, 2, N)
    a, expected = assembled(rows), np.linalg.solve(laplacian(), b)
    part = rows.scatter(b if context.rank == 0 else None)
    x = ambi.solve(a, part, rtol=1e-10)
    assert_allclose(x, expected[rows.indices], 1e-7)
    assert_allclose([rows.norm(x), rows.vdot(x, part)], [np.linalg.norm(expected), expected @ b])
    whole, matrix = (
        rows.gather(x, root=1),
        a.redistribute(ambi.Descriptor(N, context=context)).gather(1),
    )
    if context.rank == 1:
        assert_allclose(matrix @ whole, b, 1e-6)
    else:
        assert whole is None and matrix is None
    assert_allclose(ambi.Preconditioner(a, "jacobi") @ part, b[rows.indices] / 2)
    free = ambi.Matrix.from_function(lambda x, y: a.apply(x, out=y), (rows, rows))
    assert_allclose(ambi.solve(free, part, method="cg"), x, 1e-6)


def ghosts_are_exchanged_and_summed(context):
    following = (context.rank + 1) % 3
    nodes = ambi.Descriptor.from_count(1, context=context).with_ghosts([following])
    assert (nodes.total, nodes.to_local(following), nodes.to_global(5)) == (3, 1, -1)
    x = np.array([10.0 + context.rank, 0])
    nodes.exchange(x)
    nodes.accumulate(x)
    assert_array_equal(x, [20 + 2 * context.rank, 10 + following])


def a_vector_goes_through_a_file(context, comm):
    rows = ambi.Descriptor.from_indices([5 - context.rank, context.rank], context=context)
    with tempfile.TemporaryDirectory() as own:
        path = Path(comm.bcast(own)) / "x.mtx"
        rows.write_vector(rows.indices, path)
        assert_array_equal(ambi.read_vector(path, context=context), np.arange(6))
        assert_array_equal(rows.read_vector(path), rows.indices)
        comm.Barrier()


def one_failure_stops_all(context):
    def fail_on_one(*_):
        if context.rank == 1:
            raise KeyboardInterrupt("here")

    solver = ambi.Solver(assembled(ambi.Descriptor(N, context=context)), precond="none")
    context.set_progress(fail_on_one)
    with assert_raises_regex((KeyboardInterrupt, ambi.NotConvergedError), "here|ambi_solver_stop"):
        solver.solve(np.ones(solver.matrix.shape[0]))
    context.set_progress(None)
    assert (solver.report.reason, solver.report.iterations) == ("stopped", 16)
    with assert_raises_regex((KeyError, ambi.Error), "missing"), context.agree():
        if context.rank == 2:
            raise KeyError("missing")


def work():
    mpi = importlib.import_module("mpi4py.MPI")
    context = ambi.Context(comm=mpi.COMM_WORLD)
    assert (context.rank, context.processes) == (mpi.COMM_WORLD.rank, 3)
    a_solve_spans_the_processes(context)
    ghosts_are_exchanged_and_summed(context)
    a_vector_goes_through_a_file(context, mpi.COMM_WORLD)
    one_failure_stops_all(context)
    assert (
        ambi.Context(comm=mpi.COMM_WORLD.Split(context.rank % 2)).processes == 2 - context.rank % 2
    )
    with assert_raises_regex(ambi.ArgumentError, "MPI_COMM_NULL"):
        ambi.Context(comm=mpi.COMM_NULL)
    runpy.run_path(str(EXAMPLE), run_name="__main__")


def environment_for(kind, folder):
    """Has mpi4py's wheel, which serves both kinds of MPI, take this one; None if it is absent.

    Debian's MPICH lacks the name that the wheel asks for.
    """
    name = "libmpich.so.12" if kind == "mpich" else "libmpi.so.40"
    library = subprocess.check_output(["cc", f"-print-file-name={name}"], text=True).strip()
    if library == name:
        return None
    if kind == "mpich":
        Path(folder, "libmpi.so.12").symlink_to(library)
    search = ":".join(filter(None, [folder, os.environ.get("LD_LIBRARY_PATH")]))
    return {
        **os.environ,
        "MPI4PY_MPIABI": kind,
        "MPI4PY_LIBMPI": library,
        "LD_LIBRARY_PATH": search,
    }


def another_mpi_is_refused(environment):
    script = "import ambi, mpi4py; mpi4py.rc.initialize = False; from mpi4py import MPI; "
    command = [sys.executable, "-c", script + "ambi.Context(comm=MPI.COMM_WORLD)"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert "ImportError: ambi was built for another MPI" in done.stderr, done.stderr


def launch(launcher):
    try:
        ambi.Context()
        if importlib.util.find_spec("mpi4py") is None:
            print("skipped: mpi4py is not installed")
            sys.exit(SKIPPED)
    except ambi.DeviceError as error:
        print("skipped:", error)
        sys.exit(1 if "AMBI_REQUIRE_DEVICE" in os.environ else SKIPPED)
    is_open_mpi = hasattr(ambi._library.mpi_library(), "ompi_mpi_comm_world")
    kinds = ["openmpi", "mpich"] if is_open_mpi else ["mpich", "openmpi"]
    with tempfile.TemporaryDirectory() as folder:
        own, other = (environment_for(kind, folder) for kind in kinds)
        command = [*launcher, "3", sys.executable, "-m", "mpi4py", __file__]
        subprocess.run(command, env=own, check=True)
        if other is not None:
            another_mpi_is_refused(other)
        else:
            print("skipped refusing another MPI: there is only one")


if __name__ == "__main__":
    if sys.argv[1:]:
        launch(sys.argv[1:])
    else:
        work()
