module test_solver;

import ambi;
import std.algorithm : canFind;
import std.complex : complex, Complex;
import std.exception : collectException;
import support;

enum n = 50;

/// The second difference. With `free` ends, the constants are its null space.
Matrix!double rod(bool free = false) @safe
{
    auto builder = Builder!double(context, n, n);
    foreach (i; 1 .. n)
        builder.add([i - 1, i], [i - 1, i], [1, -1, -1, 1]);
    if (!free)
        builder.addElements(2, [0, n - 1], [0, n - 1], [1, 1]);
    return builder.assemble;
}

double[] ones() @safe
{
    auto values = new double[n];
    values[] = 1;
    return values;
}

/// The b whose x is all ones.
Array!double load() @safe
{
    auto b = Array!double(context, n);
    kernels.kernel("load").launch(cover(n), n, b);
    return b;
}

@test @safe void aKernelFeedsASolveWithNoCopy()
{
    auto solver = Solver!double(rod, "rtol=1e-12");
    auto b = load;
    auto x = Array!double(context, n);
    const report = solver.solve(b, x);
    foreach (counter; [Counter.uploads, Counter.downloads])
        assert(b.count(counter) == 0 && x.count(counter) == 0);
    assert(report.reason == Reason.converged && report.residual <= 1e-12);
    assert(isNear(x.toHost, ones));
    assert(x.count(Counter.downloadBytes) == (isSeparate ? n * double.sizeof : 0));
}

@test @safe void aComplexSystemIsSolved()
{
    auto a = Matrix!(Complex!double).fromTriplets(context, 1, 1, [0], [0], [complex(0.0, 2.0)]);
    const x = solve(a, [complex(4.0, 0.0)].toDevice(context))[0];
    assert(isNear([x.re, x.im], [0, -2]));
}

@test @safe void stoppingShortThrowsWithItsReport()
{
    auto solver = Solver!double(rod, "method=cg precond=none max_iter=3 history=1");
    const failure = collectException!NotConvergedException(
        solver.solve(load, Array!double(context, n)));
    assert(failure.status == Status.notConverged && failure.msg.canFind("max_iter"));
    assert(failure.report.reason == Reason.maxIter && failure.report.iterations == 3);
    assert(failure.report.method == "cg" && solver.tries[0].precond == "none");
    // On this system, k steps of CG leave 1 / (k + 1) of the residual.
    assert(isNear(solver.history, [1, 1 / 2.0, 1 / 3.0, 1 / 4.0]));

    solver.reset();
    assert(!solver.trySolve(load, Array!double(context, n)).succeeded);
    refuses(cast(void) solver.trySolve(load, Array!double(context, 3)), "3");
    refuses(cast(void) Solver!double(rod, "method=gc"), "gc");
}

@test @safe void aMonitorWatchesAndStops()
{
    auto solver = Solver!double(rod, "method=cg precond=none");
    long[] seen;
    solver.monitor = (long iterations, double residual) {
        seen ~= iterations;
        return residual > 0.3;
    };
    assert(solver.trySolve(load, Array!double(context, n)).reason == Reason.stopped);
    assert(seen == [1, 2, 3]);
    solver.monitor = null;
    assert(solver.solve(load, Array!double(context, n)).succeeded && seen.length == 3);
}

@test @safe void functionsStandForMatricesAndPreconditioners()
{
    auto difference = kernels.kernel("second_difference");
    auto a = Matrix!double.fromFunction(context, n, n,
        (x, y) => difference.launch(cover(n), n, x, y));
    auto inner = Solver!double(rod, "rtol=1e-12");
    auto inverse = Matrix!double.fromFunction(context, n, n, (x, y) {
        y[] = 0;
        inner.solve(x, y);
    });
    auto x = Array!double(context, n);
    assert(Solver!double(a, inverse).solve(load, x).iterations == 1);
    assert(isNear(x.toHost, ones));
}

@test @safe void aFunctionsAdjointServesTransposedProducts()
{
    auto first = Matrix!double.fromFunction(context, 1, 2, (x, y) { y[] = x[0 .. 1]; },
        (x, y) { y[] = [x[0], 0]; });
    auto x = [3.0, 4].toDevice(context);
    spmv(2, first, first * x, 0, x, Operation.transpose);
    assert(x.toHost == [6, 0]);
    refuses(cast(void) Matrix!double.fromFunction(context, 1, 1, null), "null");
}

@test void whatACallbackThrowsComesOutOfTheCall()
{
    auto mine = new Exception("mine");
    auto stored = rod;
    int calls;
    bool fails = true;
    auto a = Matrix!double.fromFunction(context, n, n, (x, y) {
        if (fails && ++calls >= 3)
            throw mine;
        spmv(1, stored, x, 0, y);
    });
    auto solver = Solver!double(a, "rtol=1e-12");
    auto x = Array!double(context, n);
    assert(collectException(solver.solve(load, x)) is mine && calls == 3);

    fails = false;
    auto error = new Error("not even an exception");
    solver.monitor = delegate bool(long, double) { throw error; };
    assert(collectException!Error(solver.trySolve(load, x)) is error);

    solver.monitor = null;
    solver.solve(load, x);
    assert(isNear(x.toHost, ones));
}

@test void aCallbacksArraysEndWithIt()
{
    Array!double kept;
    auto a = Matrix!double.fromFunction(context, 1, 1, (x, y) { y[] = x[]; kept = y; });
    assert((a * [2.0].toDevice(context))[0] == 2);
    refuses(kept[] = 0, "its life is over");
}

@test void progressIsReportedAndMayThrow()
{
    Progress[] seen;
    context.onProgress = (Progress now) { seen ~= now; };
    scope (exit)
        context.onProgress = null;
    auto a = Matrix!double.generate(context, "poisson3d:8");
    auto b = Array!double(context, a.rows);
    b[] = 1;
    solve(a, b, "method=cg precond=none max_iter=500");
    assert(seen.length > 0 && seen[0].stage == Stage.solve && seen[0].total == 500);

    auto mine = new Exception("mine");
    context.onProgress = delegate void(Progress) { throw mine; };
    assert(collectException(solve(a, b, "method=cg precond=none")) is mine);
}

@test @safe void aNullSpaceIsLeftOut()
{
    auto a = rod(true);
    a.setNullSpace(ones.toDevice(context));
    auto b = Array!double(context, n);
    b[0] = -1;
    b[$ - 1] = 1;
    auto expected = new double[n];
    foreach (i, ref value; expected)
        value = i - (n - 1) / 2.0;
    assert(isNear(solve(a, b, "rtol=1e-12").toHost, expected));
}

@test @safe void multigridDescribesItsLevels()
{
    auto a = Matrix!double.generate(context, "poisson3d:12");
    auto b = Array!double(context, a.rows);
    b[] = 1;
    a.setNearNullSpace(1, b);
    auto solver = Solver!double(a, "precond=amg");
    assert(solver.solve(b, Array!double(context, a.rows)).gridComplexity > 1);
    assert(solver.levels[0].rows == 12 ^^ 3 && solver.levels[1].rows < 12 ^^ 3);
    refuses(a.setCoordinates(3, b[0 .. 5]), "5");
}
