/// What the tests share.
module support;

import ambi;
import core.exception : AssertError;
import std.math : abs;
import std.string : indexOf;

/// Marks a function as a test.
enum test;

/// On the device that AMBI_DEVICE names.
Context context;

/// Whether data moves at all.
bool isSeparate() @safe
{
    return context.kind != "cpu";
}

/// kernels.cu, which the build compiled.
Module kernels() @safe
{
    return Module.fromImage(context, import("kernels.ambi"));
}

/// Asserts that `action` throws with this status, and with these words in its message.
void refuses(lazy void action, string words, Status status = Status.argument,
    string file = __FILE__, size_t line = __LINE__) @safe
{
    try
        action;
    catch (AmbiException failure)
    {
        if (failure.status == status && failure.msg.indexOf(words) >= 0)
            return;
        throw new AssertError("it threw another failure: " ~ failure.msg, file, line);
    }
    throw new AssertError("it did not throw", file, line);
}

bool isNear(const(double)[] actual, const(double)[] expected) @safe
{
    if (actual.length != expected.length)
        return false;
    foreach (i, value; actual)
        if (!(abs(value - expected[i]) <= 1e-6))
            return false;
    return true;
}

/// A fresh folder, which goes with this.
struct Folder
{
    string path;

    @disable this(this);

    static Folder make() @trusted
    {
        import core.sys.posix.stdlib : mkdtemp;
        import std.file : tempDir;

        auto name = (tempDir ~ "/ambi \"d\" XXXXXX\0").dup;
        const made = mkdtemp(name.ptr);
        assert(made !is null);
        return Folder(name[0 .. $ - 1].idup);
    }

    ~this() @safe
    {
        import std.file : rmdirRecurse;

        rmdirRecurse(path);
    }
}
