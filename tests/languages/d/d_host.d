/// `d_host MODULE`: D's kernels, launched from D and called as ordinary functions.
module d_host;

import ambi;
import ambi.threads : runAs, Triple;
import core.exception : AssertError, RangeError;
import std.algorithm : canFind, endsWith, equal, map;
import std.array : array;
import std.exception : collectException, enforce;
import std.math : isClose;
import std.range : iota;
import std.string : splitLines;
static import kernels;

void aKernelIsAnOrdinaryFunction()
{
    float[2] sum = 0;
    kernels.add([1, 2], [3, 4], sum);
    enforce(sum == [4, 0]);
}

void argumentsAreCheckedByTheCompiler(Context context, Module module_)
{
    auto add = module_.launcher!(kernels.add);
    const a = [1f, 2, 3].toDevice(context);
    auto c = Array!float(context, 3);
    auto doubles = Array!double(context, 3);
    static assert(!__traits(compiles, add(cover(3), a, c)));
    static assert(!__traits(compiles, add(cover(3), a, c, a)));
    static assert(!__traits(compiles, add(cover(3), a, doubles, c)));
    static assert(!__traits(compiles, add(cover(3), a, 1.5, c)));
    add(grid(Dim3(3, 1, 1), Dim3(1, 1, 1)), a, a, c);
    enforce(c.toHost == [2, 4, 6]);
}

void failedChecksAreThrownWithTheirLines(Context context, Module module_)
{
    auto values = [1f, 2].toDevice(context);
    auto picked = Array!float(context, 2);
    auto pick = module_.launcher!(kernels.pick);
    auto demand = module_.launcher!(kernels.demandShort)("demandShort");

    auto outside = collectException!RangeError({
        pick(grid(2, 32), 8, values, picked);
        context.synchronize;
    }());
    enforce(outside !is null && outside.file.endsWith("kernels.d"));
    enforce(import("kernels.d").splitLines[outside.line - 1].canFind("this may fail"));
    enforce(outside.msg.canFind("index [7] is out of bounds for length 2"));

    auto failed = collectException!AssertError({
        demand(grid(1, 1), short(-1));
        context.synchronize;
    }());
    enforce(failed !is null && failed.msg.canFind("assertion failed: 100%ld negative"));

    pick(grid(2, 32), 2, values, picked);
    enforce(picked.toHost == [2, 2]);
}

void arithmeticIsAsOnTheHost(Context context, Module module_)
{
    enum n = 64;
    const p = iota(1, n + 1).map!(i => cast(int)(i * 2_654_435_761L)).array;
    const x = iota(n).map!(i => (i - 30) * 1.75).array;
    auto wholes = new long[25 * n];
    auto reals = new double[12 * n];
    foreach (i; 0 .. n)
    {
        runAs(Triple(i), Triple(), Triple(n, 1, 1), Triple(1, 1, 1));
        kernels.arithmetic(p, x, wholes, reals);
    }
    auto deviceWholes = Array!long(context, wholes.length);
    auto deviceReals = Array!double(context, reals.length);
    auto arithmetic = module_.launcher!(kernels.arithmetic);
    arithmetic(grid(2, n / 2), p.toDevice(context), x.toDevice(context), deviceWholes, deviceReals);
    enforce(deviceWholes.toHost == wholes);
    enforce(deviceReals.toHost.equal!((a, b) => isClose(a, b, 1e-14))(reals));
}

void main(string[] arguments)
{
    auto context = Context("auto");
    auto module_ = Module.load(context, arguments[1]);
    aKernelIsAnOrdinaryFunction();
    argumentsAreCheckedByTheCompiler(context, module_);
    failedChecksAreThrownWithTheirLines(context, module_);
    arithmeticIsAsOnTheHost(context, module_);
}
