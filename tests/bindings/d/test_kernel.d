module test_kernel;

import ambi;
import core.memory : GC;
import std.file : write;
import support;

struct Particle
{
    float position;
    double speed;
    byte charge;
}

@test @safe void vectorsAreAdded()
{
    enum n = 1000;
    auto first = new float[n];
    auto expected = new float[n];
    foreach (i; 0 .. n)
        first[i] = i;
    expected[] = first[] + 0.5f;
    const a = first.toDevice(context);
    auto b = Array!float(context, n);
    auto sum = Array!float(context, n);
    b[] = 0.5;
    kernels.kernel("add").launch(cover(n, 64), n, a, b, sum);
    assert(sum.toHost == expected);
}

@test @safe void everyKindOfNumberArrives()
{
    enum Level
    {
        high = 12
    }

    auto result = Array!double(context, 7);
    kernels.kernel("echo").launch(grid(1, 1), -100, ulong.max, 0.25, true, 'A', Level.high, null,
        result);
    assert(result.toHost == [-100, 2.0 ^^ 32 - 1, 0.25, 1, 65, 12, 1]);
}

@test @safe void structsGoByValueAndInArrays()
{
    auto particles = [Particle(1, 2, 0), Particle(3, 4, 0)].toDevice(context);
    const float[2] shift = [2, 5];
    kernels.kernel("push").launch(grid(1, 2), Particle(0.5, 3, -1), shift, particles);
    assert(particles.toHost == [Particle(11.5, 6, -1), Particle(13.5, 12, -1)]);
}

@test @safe void wrongArgumentsThrow()
{
    auto add = kernels.kernel("add");
    auto a = Array!float(context, 4);
    const fixed = a;
    refuses(add.launch(cover(4), 4, a, a), "4");
    refuses(add.launch(cover(4), 4.5, a, a, a), "not a whole number");
    refuses(add.launch(cover(4), 1L << 40, a, a, a), "does not fit");
    refuses(add.launch(cover(4), 4, a, Array!double(context, 4), a), "holds f64");
    refuses(add.launch(cover(4), 4, a, a, Particle.init), "struct of 24 bytes");
    refuses(add.launch(cover(4), 4, a, a, fixed), "add may write parameter 4");
    refuses(add.launch(cover(4), 4, a, a, Array!float.init), "never made");
    refuses(add.launch(cover(4, 0), 4, a, a, a), "0");
    refuses(Kernel.init.launch(cover(4)), "never made");
    refuses(cast(void) kernels.kernel("ad"), "ad");
    static assert(!__traits(compiles, add.launch(cover(4), 4, a, a, new float[4])));
    static assert(!__traits(compiles, add.launch(cover(4), 4, a, a, new Object)));
}

@test @safe void geometriesHaveThreeDimensionsAndSharedMemory()
{
    assert(cover(Dim3(5, 4), Dim3(2, 2)).blocks == Dim3(3, 2, 1) && cover(0).blocks == Dim3(1));
    auto loaded = kernels;
    auto places = Array!int(context, 8);
    loaded.kernel("place").launch(grid(Dim3(2, 2), Dim3(2)), places);
    assert(places.toHost == [0, 1, 2, 3, 10, 11, 12, 13]);

    auto reverse = loaded.kernel("reverse");
    reverse.allowShared(60_000);
    reverse.launch(grid(1, 3).withShared(60_000).on(Stream(context)), places[5 .. $]);
    assert(places.toHost == [0, 1, 2, 3, 10, 13, 12, 11]);
}

@test void aLaunchLeavesNoGarbage()
{
    auto add = kernels.kernel("add");
    auto a = Array!float(context, 4);
    const before = GC.allocatedInCurrentThread;
    add.launch(cover(2), 2, a[0 .. 2], a, a[2 .. $]);
    assert(GC.allocatedInCurrentThread == before);
}

@test @safe void variablesAreReadAndWritten()
{
    auto loaded = kernels;
    loaded.write("weights", [1.0f, 7.0f], 2);
    loaded.kernel("count").launch(grid(1, 1));
    assert(loaded.read!int("counter") == 12);
    assert(loaded.read!(float[4])("weights") == [0, 0, 1, 7]);
    loaded.write("counter", -1);
    assert(loaded.read!int("counter") == -1);
    refuses(loaded.write("counter", 1.0), "has 4 bytes, and a double has 8");
    refuses(loaded.read("weights", new float[2], 3), "weights");
}

@test @safe void signaturesAreDescribed()
{
    auto add = kernels.kernel("add");
    assert(add.name == "add" && kernels.kernelNames.length == 8);
    assert(add.parameters == [
        KernelParameter("n", Passing.value, "i32", 4),
        KernelParameter("a", Passing.constPointer, "f32", 4),
        KernelParameter("b", Passing.constPointer, "f32", 4),
        KernelParameter("sum", Passing.pointer, "f32", 4),
    ]);
}

@test @safe void aCompileErrorHasItsLine()
{
    refuses(cast(void) Module.fromSource(context, "\n#error no\n", "", "bad.cu"),
        "bad.cu:2:", Status.compile);
    refuses(cast(void) Module.load(context, "absent.cu"), "absent.cu", Status.file);
    refuses(cast(void) Module.fromSource(context, "a\0b"), "NUL");
}

@test @safe void aFileIsCompiledAheadOfTime()
{
    const folder = Folder.make;
    write(folder.path ~ "/answer.cu", "__device__ int answer = ANSWER;");
    const target = context.kind == "cuda" ? "compute_75" : "portable";
    const report = compileModule(folder.path ~ "/answer.cu", folder.path ~ "/answer.ambi",
        "target=" ~ target ~ " define=" ~ quoted(`ANSWER=sizeof "a\\ b" + 37`));
    assert(report.targets == target);
    assert(Module.load(context, folder.path ~ "/answer.ambi").read!int("answer") == 42);
}
