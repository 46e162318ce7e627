/// Devices, options, raw memory, streams and recordings.
module test_memory;

import ambi;
import ambi.c : AMBI_VERSION;
import std.algorithm : canFind;
import std.exception : collectException;
import support;

@test @safe void devicesAreDescribed()
{
    assert(libraryVersion == AMBI_VERSION && deviceKinds == ["cuda", "cpu", "sim"]);
    assert(deviceCount("sim") == 1 && describeDevice("sim").warpSize == 32);
    setDefaultDevice("cpu", 0);
    assert(defaultDevice("cpu") == 0);
    auto three = Context("cpu threads=3");
    assert(three.kind == "cpu" && three.index == 0 && three.info.multiprocessors == 3);
    refuses(cast(void) Context("abacus"), "abacus");
    refuses(cast(void) Context.init.kind, "never made");
    assert(traced("sum", () => 1 + 2) == 3);
}

@test @safe void optionsAreListedAndChecked()
{
    assert(allOptions.canFind!(each => each.key == "rtol" && each.takenBy == Scope.solver));
    checkOptions("format=hll rtol=1e-3", Scope.matrix | Scope.solver);
    refuses(checkOptions("rtoll=1e-3", Scope.solver), "rtol");
}

@test @safe void buffersAreCopiedByRange()
{
    auto a = Buffer!float(context, 4);
    auto b = Buffer!float(context, 6);
    a.write([1, 2, 3, 4]);
    b.setBytes(0);
    b.write(a, 1);
    kernels.kernel("add").launch(cover(4), 4, a, a, a);
    float[3] host;
    b.read(host[], 3);
    assert(host == [3, 4, 0]);
    a.read(host[]);
    assert(host == [2, 4, 6]);

    refuses(a.write(host[], 2), "3 elements from 2 on do not fit in a buffer of 4");
    refuses(a.read(host[], size_t.max), "do not fit");
    refuses(cast(void) Buffer!double(context, 1UL << 61), "too many");
    refuses(Buffer!int.init.setBytes(0), "never made");
    Buffer!int(context, 0).write(null);
}

@test void eventsOrderQueuedCopies()
{
    auto first = Stream(context), second = Stream(context);
    auto start = Event(context), written = Event(context);
    auto pinned = Buffer!int(context, 4, MemoryKind.pinned);
    auto device = Buffer!int(context, 3);
    pinned.onHost[] = [7, 0, 0, 0];

    start.record(first);
    device.queueSetBytes(0xff, first);
    device.queueWrite(pinned.onHost[0 .. 1], 1, first);
    written.record(first);
    second.waitFor(written);
    device.queueRead(pinned.onHost[1 .. $], 0, second);
    second.synchronize();

    assert(pinned.onHost == [7, -1, 7, -1]);
    assert(written.hasHappened && written.secondsSince(start) >= 0);
    refuses(cast(void) device.onHost, "call read");
}

@test void aStreamCanBeMadeCurrent()
{
    auto own = Context("auto");
    auto stream = Stream(own);
    own.nativeStream = stream.native;
    assert(own.nativeStream is stream.native);
}

@test @safe void aRecordingIsReplayed()
{
    auto add = kernels.kernel("add");
    auto step = [1.0f, 2.0f].toDevice(context);
    auto total = Array!float(context, 2);
    auto recording = context.record({ add.launch(cover(2), 2, step, total, total); });
    assert(total.toHost == [0, 0]);
    foreach (i; 0 .. 3)
        recording.replay();
    assert(total.toHost == [3, 6]);
}

@test @safe void aRecordingThatThrowsEnds()
{
    auto a = [1.0].toDevice(context);
    auto mine = new Exception("mine");
    assert(collectException(context.record({ a[] *= 2; throw mine; })) is mine);
    refuses(cast(void) context.record({ cast(void) a.norm; }), "record");
    assert(a[0] == 1);
}
