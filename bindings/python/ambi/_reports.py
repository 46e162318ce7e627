"""What a solver tells of its latest solve."""

from __future__ import annotations

import ctypes
import dataclasses
from typing import Any

import numpy as np

from . import capi
from ._devices import members
from ._errors import decode
from ._options import entries
from ._types import DTYPES, Host


@dataclasses.dataclass(frozen=True)
class Try:
    """One method with one preconditioner: why they were chosen, and how they fared."""

    method: str
    precond: str
    why: str
    reason: str
    cause: str
    iterations: int
    residual: float


@dataclasses.dataclass(frozen=True)
class Level:
    """One level of multigrid."""

    rows: int
    nnz: int
    format: str
    dtype: np.dtype[Any]


@dataclasses.dataclass(frozen=True)
class Report:
    """`residual` is |b - A x| / |b|, recomputed from x. `history` needs the option history=True."""

    method: str
    precond: str
    reason: str
    iterations: int
    residual: float
    setup_seconds: float
    solve_seconds: float
    incompatible: float
    grid_complexity: float
    operator_complexity: float
    tries: tuple[Try, ...] = dataclasses.field(repr=False)
    levels: tuple[Level, ...] = dataclasses.field(repr=False)
    history: Host = dataclasses.field(repr=False, compare=False)

    @property
    def converged(self) -> bool:
        return self.reason in ("converged", "least_squares")


def described(record: capi.ambi_report | capi.ambi_try) -> dict[str, Any]:
    found = members(record, (field[0] for field in record._fields_))
    return found | {"reason": decode(capi.ambi_reason_name(record.reason))}


def report_of(solver: ctypes._Pointer[capi.ambi_solver]) -> Report:
    tries = (each.contents for each in entries(lambda i: capi.ambi_solver_try(solver, i)))
    levels = (each.contents for each in entries(lambda i: capi.ambi_solver_level(solver, i)))
    count = ctypes.c_int64()
    history = capi.ambi_solver_history(solver, ctypes.byref(count))
    return Report(
        **described(capi.ambi_solver_report(solver).contents),
        tries=tuple(Try(**described(each)) for each in tries),
        levels=tuple(Level(v.rows, v.nnz, decode(v.format), DTYPES[v.type]) for v in levels),
        history=np.array(history[: count.value] if count.value else [], np.float64),
    )
