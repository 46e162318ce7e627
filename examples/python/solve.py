"""Solves a system of SciPy's: all by ambi, and then by SciPy's CG with ambi's multigrid."""

import ambi
import numpy as np
import scipy.sparse as sp
from scipy.sparse.linalg import aslinearoperator, cg

line = sp.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(40, 40))
A = sp.kronsum(line, line)
b = np.ones(A.shape[0])

x = np.asarray(ambi.solve(A, b))
y, _ = cg(A, b, rtol=1e-8, M=aslinearoperator(ambi.Preconditioner(A)))
assert np.allclose(A @ x, b) and np.allclose(x, y)

try:
    ambi.solve(A, b, max_iter=2)
except ambi.NotConvergedError as error:
    print(error)
