"""Solves, whose residuals SciPy computes."""

import os
import signal
import threading
import time
import weakref

import ambi
import numpy as np
import pytest
import scipy.sparse as sp
import scipy.sparse.linalg as spla
from numpy.testing import assert_allclose


def residual(a, x, b):
    return np.linalg.norm(b - a @ np.asarray(x)) / np.linalg.norm(b)


def chain(n):
    """CG takes n / 2 iterations or more on it."""
    return sp.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(n, n))


@pytest.mark.parametrize(("of_a", "of_b", "of_x"), ["ddd", "qqd", "fff", "fdd", "dDD", "FfF"])
def test_solve_takes_scipy_and_numpy(poisson, of_a, of_b, of_x):
    b = np.arange(2 * poisson.shape[0]).astype(of_b)[::2]
    x = ambi.solve(poisson.astype(of_a), b, rtol=1e-4 if of_x in "fF" else None)
    assert x.dtype == of_x and residual(poisson, x, b) < (2e-4 if of_x in "fF" else 1e-8)


def test_a_kernel_then_a_solve_copy_no_vector(module, poisson, context):
    n, solver = poisson.shape[0], ambi.Solver(poisson, rtol=1e-10)
    b, ramp, before = ambi.zeros(n), module["ramp"], context.counts
    ramp[ambi.cover(n)](n, 0.5, b)
    x = solver.solve(b)
    assert (context.counts - before).uploads == 0
    assert b.counts == x.counts == ambi.Counts()
    assert residual(poisson, x, 0.5 * np.arange(1, n + 1)) < 1e-10
    assert x.counts.downloads == (context.device.kind != "cpu")


def test_the_guess_is_kept_and_the_result_goes_where_asked(poisson, random):
    solver, b = ambi.Solver(poisson), random.random(poisson.shape[0])
    guess = spla.spsolve(poisson, b)
    solver.solve(b, guess)
    assert solver.report.iterations == 0
    rough = guess + 1
    solver.solve(b, rough)
    assert_allclose(rough, guess + 1)
    solver.solve(b, rough, out=rough)
    solver.solve(b, out=b)
    assert_allclose([rough, b], [guess, guess], 1e-6)
    with pytest.raises(ambi.ArgumentError, match="float64"):
        solver.solve(b, out=b.astype(np.float32))
    with pytest.raises(TypeError, match="complex"):
        solver.solve(b * 1j)


def test_each_column_is_solved(poisson, random):
    b = random.random((poisson.shape[0], 2))
    assert residual(poisson, ambi.solve(poisson, b), b) < 1e-8
    assert ambi.solve(poisson, b[:, :1]).shape == (len(b), 1)
    assert_allclose(ambi.solve([[1, 0], [0, 2], [1, 0]], [1, 2, 3]), [2, 1])


def test_the_report_tells_of_the_solve(poisson):
    solver, b = (
        ambi.Solver(poisson, method="cg", precond="amg", history=True, max_iter=1e3),
        np.ones(576),
    )
    x, report = solver.solve(b), solver.report
    assert (report.method, report.precond, report.reason) == ("cg", "amg", "converged")
    assert_allclose(report.residual, residual(poisson, x, b), 1e-3)
    assert report.converged and len(report.history) == report.iterations + 1
    assert report.levels[0].rows == 576 and report.tries[0].iterations == report.iterations


def test_falling_short_raises_with_the_last_iterate(poisson):
    b = np.ones(576)
    with pytest.raises(ambi.NotConvergedError, match="max_iter") as caught:
        ambi.solve(poisson, b, max_iter=3)
    assert caught.value.report.iterations == 3
    assert_allclose(caught.value.report.residual, residual(poisson, caught.value.x, b))
    with pytest.raises(ambi.ArgumentError, match="rtol"):
        ambi.solve(poisson, b, tol=1e-3)


def test_a_solver_follows_new_values_and_null_spaces():
    a = ambi.Matrix(chain(6) - sp.diags_array([1.0, 0, 0, 0, 0, 1]))
    a.set_null_space(np.ones(6))
    solver, b = ambi.Solver(a), [-1, 0, 0, 0, 0, 1]
    a.scale(2)
    assert_allclose(solver.solve(b), (np.arange(6) - 2.5) / 2)


def test_coordinates_reach_multigrid_in_any_order(random):
    a, nodes = ambi.Matrix(sp.kron(chain(150), np.eye(2))), random.random((150, 2))
    found = []
    for coordinates in (None, nodes, np.asfortranarray(nodes)):
        a.set_coordinates(coordinates)
        found.append(ambi.Preconditioner(a).matvec(np.ones(300)))
    assert list(found[0]) != list(found[1]) == list(found[2])


@pytest.mark.parametrize("method", [spla.cg, spla.gmres, spla.bicgstab])
def test_multigrid_preconditions_scipys_methods(poisson, random, method):
    a, b, plain, helped = ambi.Matrix(poisson), random.random(576), [], []
    more = {"callback_type": "pr_norm"} if method is spla.gmres else {}
    method(poisson, b, rtol=1e-10, callback=plain.append, **more)
    x, info = method(a, b, rtol=1e-10, M=ambi.Preconditioner(a), callback=helped.append, **more)
    assert info == 0 and residual(poisson, x, b) < 1e-10 and 3 * len(helped) < len(plain)


def test_multigrid_preconditions_scipys_eigensolver(poisson, random):
    a, m = map(spla.aslinearoperator, (ambi.Matrix(poisson), ambi.Preconditioner(poisson)))
    (least,), _ = spla.lobpcg(a, random.random((576, 1)), M=m, largest=False, tol=1e-6, maxiter=30)
    assert_allclose(least, 4 - 4 * np.cos(np.pi / 25))


def test_the_multigrid_cycle_is_linear_and_symmetric(poisson, random):
    m, (u, v) = spla.aslinearoperator(ambi.Preconditioner(poisson)), random.random((2, 576))
    assert_allclose(m @ (3 * u + 1j * v), 3 * (m @ u) + 1j * (m @ v), 1e-12)
    assert_allclose(u @ (m @ v), v @ (m @ u), 1e-12)
    assert_allclose(ambi.Preconditioner(poisson, "jacobi") @ np.c_[u, v], np.c_[u, v] / 4)


def test_a_preconditioner_may_be_a_matrix_an_operator_or_a_function(poisson):
    exact, b = spla.splu(sp.csc_array(poisson)).solve, np.ones(576)
    inverses = [
        exact(np.eye(576)),
        spla.LinearOperator(poisson.shape, exact),
        lambda r, _: exact(r.read()),
        ambi.Preconditioner(poisson),
    ]
    for inverse, most in zip(inverses, [1, 1, 1, 25], strict=True):
        solver = ambi.Solver(poisson, precond=inverse)
        assert residual(poisson, solver.solve(b), b) < 1e-8 and solver.report.iterations <= most


def test_an_operator_needs_no_adjoint(poisson):
    a, b = spla.LinearOperator(poisson.shape, poisson.dot, dtype=float), np.ones(576)
    assert residual(poisson, ambi.solve(a, b), b) < 1e-8


def test_a_monitor_sees_each_iteration_and_can_stop():
    seen = []
    with pytest.raises(ambi.NotConvergedError) as caught:
        ambi.solve(chain(50), np.ones(50), monitor=lambda k, _: seen.append(k) or k == 5)
    assert seen == [1, 2, 3, 4, 5] and caught.value.report.reason == "stopped"


@pytest.mark.parametrize("where", ["product", "precond", "monitor", "progress"])
@pytest.mark.parametrize("kind", [ZeroDivisionError, KeyboardInterrupt])
def test_what_a_callback_raises_ends_the_solve_and_is_raised_again(context, where, kind):
    stored, armed = ambi.Matrix(chain(50)), set()

    def trap(name, value=None):
        if name in armed:
            raise kind(name)
        return value

    a = ambi.Matrix.from_function(lambda x, y: trap("product", stored.apply(x, out=y)), (50, 50))
    solver = ambi.Solver(a, precond=lambda r, _: trap("precond", r))
    armed.add(where)
    context.set_progress(lambda _: trap("progress"))
    try:
        with pytest.raises(kind, match=where) as caught:
            solver.solve(np.ones(50), monitor=lambda *_: trap("monitor"))
    finally:
        context.set_progress(None)
    assert caught.traceback[-1].name == "trap" and solver.report.iterations <= 1
    armed.clear()
    assert residual(chain(50), solver.solve(np.ones(50)), np.ones(50)) < 1e-8


def test_progress_tells_how_far_a_solve_is():
    context, seen = ambi.Context(), []
    context.set_progress(seen.append)
    ambi.solve(chain(50), np.ones(50), max_iter=99, context=context)
    assert seen[-1][:3] == ("solve", 25, 99) and seen[-1].residual < 1e-8


def test_a_progress_function_cannot_use_the_context(context):
    context.set_progress(lambda _: ambi.zeros(1))
    try:
        with pytest.raises(RuntimeError, match="reports progress"):
            ambi.solve(chain(50), np.ones(50))
    finally:
        context.set_progress(None)


def test_ctrl_c_stops_a_solve_that_does_not_wait_in_each_iteration(context):
    n = {"cuda": 200_000, "cpu": 50_000, "sim": 10_000}[context.device.kind]
    solver = ambi.Solver(chain(n), method="cg", precond="none", max_iter=n, rtol=1e-15)
    b, before = ambi.array(np.ones(n)), context.counts
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)

    def interrupt():
        while launches() < 1000:
            time.sleep(0.005)
        os.kill(os.getpid(), signal.SIGINT)

    def launches():
        return (
            ambi.capi.ambi_context_count(context.handle, ambi.capi.AMBI_COUNT_LAUNCHES)
            - before.launches
        )

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        solver.solve(b)
    signal.signal(signal.SIGINT, previous)
    assert solver.report.reason == "stopped" and solver.report.iterations < n / 2
    assert 4 * (context.counts - before).waits < solver.report.iterations


def test_a_failed_solve_frees_its_iterate_at_once():
    try:
        ambi.solve(chain(50), np.ones(50), max_iter=1)
    except ambi.NotConvergedError as error:
        watch = weakref.ref(error.x)
    assert watch() is None
