"""mpirun -n 4 python -m mpi4py distributed.py: each process makes its own rows of one system."""

import ambi
import numpy as np
import scipy.sparse as sp
from mpi4py import MPI

n = 300
context = ambi.Context(comm=MPI.COMM_WORLD)
rows = ambi.Descriptor(n, context=context)
own = rows.indices

builder = ambi.Builder((rows, rows))
band = sp.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(n, n), format="csr")
builder.add_rows(own, band[own])
x = ambi.solve(builder.assemble(), np.ones(rows.owned))

assert np.allclose(x, (own + 1) * (n - own) / 2)
norm = rows.norm(x)
if context.rank == 0:
    print(f"|x| = {norm:.6g}, on {context.processes} processes")
