/// An allocator of our own, which has no pool, tells when an array's memory is released, and on
/// which thread.
module test_lifetime;

import ambi;
import ambi.c;
import core.atomic : atomicLoad, atomicOp;
import core.memory : GC;
import core.stdc.stdlib : free, malloc;
import core.thread : Thread;
import core.time : msecs;
import support;

shared int blocks;
shared int releasedInFinalizers;

extern (C) void* allocate(ambi_memory_kind, long bytes, void*) nothrow
{
    atomicOp!"+="(blocks, 1);
    return malloc(bytes);
}

extern (C) void release(ambi_memory_kind, void* pointer, long, void*) nothrow
{
    atomicOp!"-="(blocks, 1);
    atomicOp!"+="(releasedInFinalizers, GC.inFinalizer);
    free(pointer);
}

Context counting()
{
    auto made = Context(isSeparate ? "sim" : "cpu");
    const allocator = ambi_allocator(&allocate, &release);
    check(ambi_memory_set_allocator(made.handle, &allocator));
    blocks = 0;
    releasedInFinalizers = 0;
    return made;
}

Array!double allocated(Context home)
{
    auto a = Array!double(home, 1000, Storage.device);
    a[] = 1;
    return a;
}

class Owner
{
    Array!double values;

    this(Array!double values)
    {
        this.values = values;
    }
}

void onAnotherThread(void delegate() work)
{
    auto thread = new Thread(work);
    thread.start();
    thread.join();
}

/// Has the collector finalize every `Owner`, whatever stale pointers the stacks hold.
void finalizeOwners()
{
    GC.runFinalizers((cast(const void*) typeid(Owner).destructor)[0 .. 1]);
}

@test void theLastHolderReleasesAnArray()
{
    auto home = counting;
    {
        auto a = allocated(home);
        Array!double[2] copies = [a, a[1 .. 3]];
        a = Array!double.init;
        copies[0] = copies[0];
        copies[0] = copies[1];
        home.synchronize();
        assert(blocks == 1 && copies[0].toHost == [1, 1]);
    }
    home.synchronize();
    assert(blocks == 0);
}

@test @safe void objectsOutliveWhatMadeThem()
{
    Kernel add;
    Array!float a;
    {
        auto own = Context("auto");
        add = Module.fromImage(own, import("kernels.ambi")).kernel("add");
        a = [1.0f, 2.0f].toDevice(own)[1 .. $];
    }
    add.launch(cover(1), 1, a, a, a);
    assert(a[0] == 4 && a.context.count(Counter.launches) == 1);
}

@test void aFinalizerLeavesABusyContextAlone()
{
    auto home = counting;
    new Owner(allocated(home));
    home.synchronize();
    onAnotherThread({ finalizeOwners(); });
    assert(blocks == 1);
    home.synchronize();
    assert(blocks == 0 && releasedInFinalizers == 0);
}

@test void theLastFinalizerReleasesEverything()
{
    GC.disable();
    scope (exit)
        GC.enable();
    {
        auto home = counting;
        foreach (i; 0 .. 3)
            new Owner(allocated(home));
    }
    assert(blocks == 3);
    onAnotherThread({ finalizeOwners(); });
    assert(blocks == 0);
}

@test void collectionsOnAnotherThreadDoNotDisturbWork()
{
    enum collections = 50;
    shared int collected;
    auto collector = new Thread({
        foreach (i; 0 .. collections)
        {
            Thread.sleep(1.msecs);
            GC.collect();
            atomicOp!"+="(collected, 1);
        }
    });
    {
        auto home = counting;
        auto total = allocated(home);
        int rounds;
        collector.start();
        for (; atomicLoad(collected) < collections; rounds++)
        {
            total[] += new Owner(allocated(home)).values[];
            new Owner(total);
        }
        collector.join();
        assert(total[0] == 1 + rounds && releasedInFinalizers == 0);
    }
    finalizeOwners();
    assert(blocks == 0);
}

@test void whatCPointsToSurvivesCollections()
{
    Solver!double solver;
    Array!double slice;
    // Another thread's stack takes its stale pointers with it.
    onAnotherThread({
        auto own = Context("auto");
        auto factor = new double(4);
        solver = Solver!double(Matrix!double.fromFunction(own, 1, 1,
            (x, y) => axpby(*factor, x, 0, y)));
        slice = Array!double.wrap(own, [7.0, 8.0])[1 .. 2];
    });
    GC.collect();
    foreach (i; 0 .. 10_000)
        (new double[1 + i % 8])[] = -1;
    auto x = Array!double(slice.context, 1);
    solver.solve(slice, x);
    assert(isNear(x.toHost, [2]));
}

@test void aCycleThroughAProductIsCollected()
{
    static shared int finalized;
    static class Model
    {
        Matrix!double a;

        void apply(const Array!double x, Array!double y)
        {
            y[] = x[];
        }

        ~this()
        {
            atomicOp!"+="(finalized, 1);
        }
    }

    onAnotherThread({
        auto own = Context("cpu");
        foreach (i; 0 .. 100)
        {
            auto model = new Model;
            model.a = Matrix!double.fromFunction(own, 1, 1, &model.apply);
        }
    });
    GC.collect();
    assert(finalized > 50);
}

@test void handlesCrossToCAndBack()
{
    ambi_context* rawContext;
    check(ambi_context_create("auto", &rawContext));
    auto own = Context.adopt(rawContext);
    ambi_array* rawArray;
    check(ambi_array_create(own.handle, AMBI_F32, 2, &rawArray));
    auto a = Array!float.adopt(own, rawArray);
    check(ambi_vector_fill(1.5, a.handle));
    assert(a.toHost == [1.5, 1.5]);

    ambi_matrix* rawMatrix;
    check(ambi_matrix_generate(own.handle, "poisson3d:2", null, &rawMatrix));
    refuses(cast(void) Matrix!float.adopt(own, rawMatrix), "cannot hold f64");
}
