"""Solving A x = b."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from . import _core, capi
from ._array import Array
from ._context import Context, Resource, context_for
from ._errors import ArgumentError, NotConvergedError, error_of
from ._matrix import Matrix
from ._operands import array, dtype_of, operand, result
from ._options import Setting, option_string
from ._reports import Report, report_of
from ._types import Host, scalar_dtype
from ._vector import paired

Monitor: TypeAlias = Callable[[int, float], object]


def matrix_of(a: Any, context: Context | None, dtype: np.dtype[Any] | None = None) -> Matrix:
    if not isinstance(a, Matrix):
        return Matrix(a, dtype, context=context)
    if context is not None and a.context is not context:
        raise ArgumentError(f"{a!r} belongs to another context")
    return a


def inverse_of(precond: Any, a: Matrix) -> Matrix:
    shape = a.shape[::-1]
    if isinstance(precond, Preconditioner) and precond.context is a.context:
        return Matrix.from_function(
            lambda r, z: precond.apply(r, out=z), shape, a.dtype, context=a.context
        )
    if callable(precond) and not hasattr(precond, "matvec"):
        return Matrix.from_function(precond, shape, a.dtype, context=a.context)
    return matrix_of(precond, a.context, a.dtype)


def columns_of(x: Array) -> list[Array]:
    """Views of an array that `by_columns` has passed."""
    return [x] if x.ndim == 1 else list(x.T)


def by_columns(x: Array) -> Array:
    if x.ndim not in (1, 2):
        raise ArgumentError(f"a vector or columns are needed, not an array of shape {x.shape}")
    return x if x.shape[1:] in [(), (1,)] or x.order == "F" else array(x, order="F")


class Solver(Resource):
    """Is set up once for a matrix, solves any number of times, and follows the matrix's values.

    `a` is a Matrix, or whatever makes one. `precond` is a name such as "amg"; or your own inverse,
    as a matrix, an operator or a function of (r, z). docs/solvers.md has the options: method, rtol,
    atol, max_iter and more.
    """

    _pointer_type = ctypes.POINTER(capi.ambi_solver)
    _destroy = capi.ambi_solver_destroy

    def __init__(
        self, a: Any, *, precond: Any = None, context: Context | None = None, **options: Setting
    ) -> None:
        self.matrix = matrix_of(a, context)
        if precond is None or isinstance(precond, str):
            self._begin(self.matrix.context, self.matrix)
            text = option_string({"precond": precond, **options})
            self._create(capi.ambi_solver_create, self.matrix, text)
        else:
            both = self.matrix, inverse_of(precond, self.matrix)
            self._begin(self.matrix.context, both)
            self._create(capi.ambi_solver_create_with, *both, option_string(options))

    def __repr__(self) -> str:
        return f"<ambi.Solver by {self.report.method} with {self.report.precond}>"

    @property
    def report(self) -> Report:
        """Of the latest solve; of several columns, the last."""
        with self.context._gate:
            return report_of(self._pointer)

    def reset(self) -> None:
        """Sets up anew for the matrix as it is now, reusing nothing."""
        self.context._call(capi.ambi_solver_reset, self)

    def _improve(self, b: Array, x: Array, monitor: Monitor | None) -> NotConvergedError | None:
        with self.context._gate:
            status, message = _core.solve(self, b, x, monitor)
            if status == capi.AMBI_OK:
                return None
            error = error_of(status, message)
            if not isinstance(error, NotConvergedError):
                raise error
            error.report = report_of(self._pointer)
            return error

    def solve(
        self, b: Any, x0: Any = None, *, out: Any = None, monitor: Monitor | None = None
    ) -> Array:
        """Gives x, or raises NotConvergedError, which has it. Ctrl-C stops it.

        b is a vector, or has a column for each system. The first guess is `x0`, or zero. The result
        goes to `out`, which may be `x0`. `monitor(iterations, residual)` is called after each
        iteration, and stops the solve by returning True.
        """
        if monitor is not None and not callable(monitor):
            raise TypeError(f"monitor is a function or None, not {monitor!r}")
        dtype = self.matrix.dtype
        target = None if out is None else result(out, self.context)
        b = by_columns(operand(b, dtype, self.context, target))
        shape = self.matrix.shape[1], *b.shape[1:]
        if target is not None and (target.dtype, target.shape) != (dtype, shape):
            raise ArgumentError(f"out must be of shape {shape} in {dtype}, and is {target!r}")
        if target is not None and out is x0 and target.ndim == 1:
            x = target
        else:
            x = Array(shape, dtype, order="F", context=self.context)
            if x0 is not None:
                x.write(paired(operand(x0, dtype, self.context), x))
        failures = [
            self._improve(*pair, monitor) for pair in zip(columns_of(b), columns_of(x), strict=True)
        ]
        if target is not None and target is not x:
            target.write(x)
            x = target
        if not any(failures):
            return x
        raise with_iterate(failures, x)


def with_iterate(failures: list[NotConvergedError | None], x: Array) -> NotConvergedError:
    """Empties the list, or the traceback would hold the exception in a cycle, and with it x."""
    first = next(filter(None, failures))
    failures.clear()
    first.x = x
    return first


def solve(
    a: Any,
    b: Any,
    x0: Any = None,
    *,
    out: Any = None,
    monitor: Monitor | None = None,
    precond: Any = None,
    context: Context | None = None,
    **options: Setting,
) -> Array:
    """Solves A x = b once, as a Solver does. A is brought to a type that suits b too."""
    context = context_for(context, a, b, x0, out)
    dtype = None
    if not isinstance(a, Matrix):
        own = a.dtype if hasattr(a, "dtype") else dtype_of(a, context)
        dtype = scalar_dtype(np.result_type(scalar_dtype(own), dtype_of(b, context)))
    elif a.dtype.kind != "c" and dtype_of(b, context).kind == "c":
        a = Matrix(a, np.result_type(a.dtype, np.complex64))
    solver = Solver(matrix_of(a, context, dtype), precond=precond, context=context, **options)
    return solver.solve(b, x0, out=out, monitor=monitor)


class Preconditioner:
    """An approximate inverse of A, by default one multigrid cycle. SciPy takes it for `M`.

    It takes a solver's options, and follows the matrix's values. The cycle is in the matrix's own
    precision, since most other libraries' methods count on an operator that is exactly linear.
    """

    def __init__(
        self, a: Any, precond: str = "amg", *, context: Context | None = None, **options: Setting
    ) -> None:
        settings = {"amg_precision": "full", **options}
        self.solver = Solver(a, precond=precond, context=context, **settings)
        self.context = self.solver.context
        self.shape = self.solver.matrix.shape
        self.dtype = self.solver.matrix.dtype

    def __repr__(self) -> str:
        return f"<ambi.Preconditioner {self.solver.report.precond} of {self.solver.matrix!r}>"

    def apply(self, r: Any, *, out: Any = None) -> Array:
        """M^-1 r, for a vector or for columns."""
        target = None if out is None else result(out, self.context)
        r = by_columns(operand(r, self.dtype, self.context, target))
        z = target
        if z is None or z.ndim != 1 or r.ndim != 1:
            z = Array(r.shape, self.dtype, order="F", context=self.context)
        for pair in zip(columns_of(r), columns_of(z), strict=True):
            self.context._call(capi.ambi_solver_precondition, self.solver, *pair)
        if target is not None and target is not z:
            target.write(z)
        return z if target is None else target

    def __matmul__(self, r: Any) -> Array:
        return self.apply(r)

    def matvec(self, r: Any) -> Host:
        """The same as a NumPy array, which is what SciPy asks of an operator."""
        if self.dtype.kind == "c" or not np.iscomplexobj(r):
            return self.apply(r).read()
        return self.matvec(np.real(r)) + 1j * self.matvec(np.imag(r))

    matmat = matvec
