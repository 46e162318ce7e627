/// Solving A x = b.
module ambi.solver;

import ambi.array;
import ambi.c;
import ambi.context;
import ambi.counted;
import ambi.error;
import ambi.matrix;
import ambi.types;

/// Why a solve ended.
enum Reason
{
    none = cast(int) AMBI_REASON_NONE, /// no solve has finished
    converged = AMBI_REASON_CONVERGED, /// the recomputed residual meets the tolerance
    maxIter = AMBI_REASON_MAX_ITER,
    stagnated = AMBI_REASON_STAGNATED,
    indefinite = AMBI_REASON_INDEFINITE,
    diverged = AMBI_REASON_DIVERGED,
    notFinite = AMBI_REASON_NOT_FINITE,
    breakdown = AMBI_REASON_BREAKDOWN,
    zeroPivot = AMBI_REASON_ZERO_PIVOT,
    stopped = AMBI_REASON_STOPPED, /// by the monitor
    leastSquares = AMBI_REASON_LEAST_SQUARES, /// a success: no x has a smaller residual
    slow = AMBI_REASON_SLOW, /// only of a try: it was given up
    unavailable = AMBI_REASON_UNAVAILABLE, /// only of a try: it did not fit, or is not installed
}

///
struct Report
{
    string method; /// those in use, never "auto"
    string precond; /// ditto
    Reason reason; ///
    long iterations; /// of all tries
    double residual; /// |b - A x| / |b|, recomputed from x
    double setupSeconds; /// of the latest set-up
    double solveSeconds; /// without any set-up
    double incompatible; /// the part of b that lies along the null space, over |b|
    double gridComplexity; /// multigrid's rows on all levels over the first's; else 0
    double operatorComplexity; /// the same for entries

    ///
    bool succeeded() const @safe pure nothrow @nogc
    {
        return reason == Reason.converged || reason == Reason.leastSquares;
    }
}

/// One method with one preconditioner.
struct Try
{
    string method; ///
    string precond; ///
    string why; /// they were chosen
    Reason reason; ///
    string cause; /// of a failure
    long iterations; ///
    double residual; ///
}

/// One level of multigrid.
struct Level
{
    long rows; ///
    long nnz; ///
    string format; /// "dense" if the level is solved exactly
    string type; /// that the cycle works in, such as "f32"
}

/// A solve stopped short of its tolerance. The message has a remedy.
class NotConvergedException : AmbiException
{
    Report report; ///

    ///
    this(string message, Report report, string file = __FILE__, size_t line = __LINE__)
        @safe pure nothrow @nogc
    {
        super(Status.notConverged, message, file, line);
        this.report = report;
    }
}

/// It keeps its matrices alive, and notices their new values.
struct Solver(T) if (isScalar!T)
{
    mixin Holder!ambi_solver;

    // C holds the matrices too, but not their delegates.
    private Matrix!T matrix;
    private Matrix!T inverse;
    private Kept!Monitor watcher;

@trusted:

    /// Sets it up, with options such as "method=cg precond=amg rtol=1e-10".
    this(Matrix!T a, scope const(char)[] options = "")
    {
        counted = make!ambi_solver_create(a.counted.home, a.handle, toC(options));
        matrix = a;
        watcher.pointer = new Monitor;
    }

    /// With your own preconditioner: `inverse` stands for A^-1, and may be a function.
    this(Matrix!T a, Matrix!T inverse, scope const(char)[] options = "")
    {
        counted = make!ambi_solver_create_with(a.counted.home, a.handle, inverse.handle,
            toC(options));
        matrix = a;
        this.inverse = inverse;
        watcher.pointer = new Monitor;
    }

scope:

    /// Improves x, which holds the first guess.
    /// Throws: `NotConvergedException`, and x is then the last or best iterate.
    Report solve(const Array!T b, Array!T x)
    {
        const outcome = trySolve(b, x);
        if (!outcome.succeeded)
            throw new NotConvergedException(fromC(ambi_last_error()), outcome);
        return outcome;
    }

    /// The same, but only the report says if it did not converge.
    Report trySolve(const Array!T b, Array!T x)
    {
        const status = ambi_solve(handle, b.handle, x.handle);
        check(status == AMBI_NOT_CONVERGED ? AMBI_OK : status);
        return report;
    }

    /// Sets up anew for the matrix as it is now, reusing nothing.
    void reset()
    {
        check(ambi_solver_reset(handle));
    }

    /// `goOn` is called after each iteration, with the estimate of the relative residual, and stops
    /// the solve by returning false or by throwing. It must not use the solver, b or x. The host
    /// then waits for the device in each iteration; null ends that.
    void monitor(bool delegate(long iterations, double residual) goOn) @system
    {
        check(ambi_solver_set_monitor(handle, goOn is null ? null : &callMonitor, watcher.pointer));
        watcher.pointer.goOn = goOn;
    }

    /// ditto
    void monitor(bool delegate(long iterations, double residual) @safe goOn)
    {
        monitor(cast(bool delegate(long, double)) goOn);
    }

    /// These describe the latest solve.
    Report report() const
    {
        with (*ambi_solver_report(handle))
            return Report(fromC(method), fromC(precond), cast(Reason) reason, iterations, residual,
                setup_seconds, solve_seconds, incompatible, grid_complexity, operator_complexity);
    }

    /// ditto
    Try[] tries() const
    {
        return collect!(index => ambi_solver_try(handle, index),
            each => Try(fromC(each.method), fromC(each.precond), fromC(each.why),
                cast(Reason) each.reason, fromC(each.cause), each.iterations, each.residual));
    }

    /// ditto
    Level[] levels() const
    {
        return collect!(index => ambi_solver_level(handle, index),
            each => Level(each.rows, each.nnz, fromC(each.format),
                fromC(ambi_type_name(each.type))));
    }

    /// With "history=1": the relative residual at the start, and its estimate after each iteration.
    double[] history() const
    {
        long count;
        const residuals = ambi_solver_history(handle, &count);
        return residuals[0 .. count].dup;
    }
}

/// The x of A x = b. Keep a `Solver` to set up only once. Throws: `NotConvergedException`.
Array!T solve(T)(Matrix!T a, const Array!T b, scope const(char)[] options = "")
{
    auto x = Array!T(a.context, a.cols);
    Solver!T(a, options).solve(b, x);
    return x;
}

/// Tells later solvers of vectors v with A v = 0, which are copied. They are the columns of an
/// array of rank 2, or lie one after another. Here and below, `Array!T.init` takes them back.
void setNullSpace(T)(Matrix!T a, const Array!T vectors) @trusted
{
    check(ambi_matrix_set_null_space(a.handle, vectors.counted.orNull));
}

/// Vectors that A nearly annihilates, for multigrid. Each `blockSize` unknowns are a node's.
void setNearNullSpace(T)(Matrix!T a, int blockSize, const Array!T vectors) @trusted
{
    check(ambi_matrix_set_near_null_space(a.handle, blockSize, vectors.counted.orNull));
}

/// Makes those the rigid-body modes of an elastic body, from x, y and z of each node in turn.
void setCoordinates(T, R)(Matrix!T a, int dimensions, const Array!R coordinates) @trusted
    if (is(R == float) || is(R == double))
{
    check(ambi_matrix_set_coordinates(a.handle, dimensions, coordinates.counted.orNull));
}

private:

struct Monitor
{
    bool delegate(long, double) goOn;
}

extern (C) int callMonitor(long iterations, double residual, void* monitor) nothrow
{
    bool goesOn;
    guarded({ goesOn = (cast(Monitor*) monitor).goOn(iterations, residual); });
    return !goesOn;
}
