"""mpi4py's communicators as handles for libambi_mpi."""

from __future__ import annotations

import ctypes
import importlib
from typing import Protocol

from ._library import address_of, mpi_library


class Communicator(Protocol):
    def py2f(self) -> int: ...


def home_of_mpi(*libraries: ctypes.CDLL) -> int:
    """An address in the MPI that the first of them to have one is linked with."""
    found = (getattr(library, "PMPI_Initialized", None) for library in libraries)
    return address_of(next(filter(None, found), None))


def fortran_handle(comm: Communicator) -> int:
    """One MPI's handle would crash another, so the two must be the very same library."""
    if not hasattr(comm, "py2f"):
        raise TypeError(f"comm is a communicator of mpi4py, not {comm!r}")
    ours = home_of_mpi(mpi_library())
    mpi = importlib.import_module("mpi4py.MPI")
    if ours != home_of_mpi(ctypes.CDLL(mpi.__file__), ctypes.CDLL(None)):
        raise ImportError(
            f"ambi was built for another MPI than mpi4py's, which is {mpi.get_vendor()[0]}; "
            "install ambi from source again, with -Ccmake.define.MPI_C_COMPILER=its mpicc"
        )
    return comm.py2f()
