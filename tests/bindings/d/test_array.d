module test_array;

import ambi;
import std.complex : complex;
import std.conv : text;
import std.meta : AliasSeq;
import support;

struct Point
{
    float x, y;
    short label;
}

enum Colour : ubyte
{
    red = 1,
    green
}

@test @safe void slicesAreAssignedInBothDirections()
{
    foreach (storage; [Storage.mirrored, Storage.device, Storage.pinned, Storage.unified])
    {
        auto a = Array!double(context, 6, storage);
        assert(a.toHost == [0, 0, 0, 0, 0, 0]);
        a[] = [1, 2, 3, 4, 5, 6];
        a[1 .. 3] = [20, 30];
        a[$ - 2 .. $] = 9;
        a[0] = -1;
        a[3] += 0.5;

        auto host = new double[6];
        host[] = a[];
        assert(host == [-1, 20, 30, 4.5, 9, 9]);
        host[0 .. 2] = a[2 .. 4];
        a[0 .. 2].copyTo(host[4 .. $]);
        assert(host == [30, 4.5, 30, 4.5, -1, 20]);
        assert(a[$ - 1] == 9);

        a[] = 7;
        assert(a.toHost == [7, 7, 7, 7, 7, 7]);
    }
}

@test @safe void everyPlainTypeIsAnElement()
{
    static foreach (value; AliasSeq!(byte(-3), ushort(60_000), -5, ulong.max, 1.5f, 'x', dchar('€'),
            true, Colour.green, complex(1.0f, -2.0f), complex(3.0, 4.0), Point(1, 2, 3)))
    {{
        auto a = Array!(typeof(value))(context, 3);
        a[1 .. 3] = value;
        assert(a[2] == value && a[0] != value);
    }}
    auto rows = Array!(int[2])(context, [[1, 2], [3, 4]]);
    assert(rows[1] == [3, 4]);
}

@test @safe void whatWouldBeLostOrMeaninglessDoesNotCompile()
{
    static struct Text
    {
        string letters;
    }

    static foreach (T; AliasSeq!(string, Object, real, Text, Array!int, const int))
        static assert(!__traits(compiles, Array!T.init));
    auto a = Array!double(context, 2);
    const fixed = a;
    static assert(!__traits(compiles, { const(void)* address = a.ptr; }));
    static assert(!__traits(compiles, { a[] /= 2; }));
    static assert(!__traits(compiles, { a = [1.0, 2.0]; }));
    static assert(!__traits(compiles, { a[0 .. 1] += 2; }));
    static assert(!__traits(compiles, { ++a[]; }));
    static assert(!__traits(compiles, { a[] = a[] * 2; }));
    static assert(!__traits(compiles, { a ~= 1; }));
    static assert(!__traits(compiles, { a.length = 1; }));
    static assert(!__traits(compiles, { fixed[0] = 1; }));
    static assert(!__traits(compiles, { fixed[0] += 1; }));
    static assert(!__traits(compiles, { foreach (ref value; a) value = 1; }));
    static assert(!__traits(compiles, { Array!Point(context, 1)[0].x = 1; }));
    static assert(!__traits(compiles, { fixed[] = 1; }));
    static assert(!__traits(compiles, { fixed[0 .. 1][] = 1; }));
    static assert(!__traits(compiles, fixed.lend(Side.host)));
    a[1] = 2;
    ++a[1];
    assert(fixed[1 .. 2][0] == 3 && -a[1] == -3);
}

@test @safe void aLengthMismatchThrowsAndChangesNothing()
{
    auto a = [1, 2, 3].toDevice(context);
    refuses(a[] = [1, 2], "cannot assign 2 elements to 3");
    refuses(a[0 .. 1] = [7, 8], "cannot assign 2 elements to 1");
    refuses(a[] = a[1 .. $], "cannot assign 2 elements to 3");
    refuses(a.copyTo(new int[4]), "cannot assign 3 elements to 4");
    refuses(a[2 .. 4] = 0, "[2 .. 4] is not a slice of an array of 3");
    refuses(a[2 .. 1] = 0, "[2 .. 1]");
    refuses(a[3] = 0, "[3] is outside an array of 3");
    refuses(cast(void) Array!int(context, -1), "-1");
    assert(a.toHost == [1, 2, 3]);
}

// D's runtime checks this one, and may halt.
@test void aHostSliceOfAnotherLengthIsAnError()
{
    import core.sys.posix.sys.resource : rlimit, RLIMIT_CORE, setrlimit;
    import core.sys.posix.sys.wait : waitpid;
    import core.sys.posix.unistd : _exit, fork;

    auto a = [1, 2, 3].toDevice(Context("cpu"));
    bool fits(size_t length)
    {
        const child = fork();
        if (child == 0)
        {
            scope (failure)
                _exit(1);
            rlimit noCoreFile;
            setrlimit(RLIMIT_CORE, &noCoreFile);
            (new int[length])[] = a[];
            _exit(0);
        }
        int status;
        waitpid(child, &status, 0);
        return status == 0;
    }

    assert(fits(3) && !fits(2) && !fits(4));
}

@test @safe void emptyArraysWork()
{
    auto a = Array!char(context, 0);
    a[] = "";
    a[] = 'x';
    a[] = a[0 .. $];
    assert(a.length == 0 && a.toHost == "" && a.dup.length == 0 && !a.isNull);

    Array!int declared;
    assert(declared.length == 0 && declared.isNull && declared.toHost == []);
    refuses(declared[] = 1, "never made");
}

@test @safe void slicesAndCopiesShareElementsAndDupDoesNot()
{
    auto a = [0, 1, 2, 3, 4].toDevice(context);
    auto same = a;
    auto middle = a[1 .. 4];
    auto other = a.dup;
    middle[1 .. $][] = 8;
    assert(same.toHost == [0, 1, 8, 8, 4] && other.toHost == [0, 1, 2, 3, 4]);
    other[1 .. $] = other[0 .. $ - 1];
    assert(other.toHost == [0, 0, 1, 2, 3]);
}

@test @safe void onlyWhatIsReadMoves()
{
    auto a = Array!double(context, 1000);
    auto b = Array!double(context, 1000);
    a[] = 2;
    b[] = a[];
    b[10 .. 20] += a[0 .. 10];
    assert(a.count(Counter.downloads) + b.count(Counter.downloads) == 0);
    assert(b[15] == 4);
    assert(b.count(Counter.downloadBytes) == (isSeparate ? 8 : 0));
    b.sync(Side.host);
    assert(b.count(Counter.downloadBytes) == (isSeparate ? 8000 : 0));
    refuses(cast(void) a.count(Counter.launches), "only its copies");
}

@test @safe void itReadsAsASliceOfDs()
{
    auto a = [3, 1, 2].toDevice(context);
    int total;
    foreach (i, value; a)
        total += cast(int) i * value;
    assert(total == 5 && text(a) == "[3, 1, 2]");
    assert(a == [3, 1, 2] && a != [3, 1] && a == a.dup && a[0 .. 1] != a[1 .. 2]);
}

@test @safe void vectorOperationsFollowTheirFormulas()
{
    auto x = [3.0f, -4.0f].toDevice(context);
    auto y = [1.0f, 2.0f].toDevice(context);
    assert(x.norm == 5 && x.norm(Norm.one) == 7 && x.norm(Norm.infinity) == 4 && dot(x, y) == -5);
    axpby(2, x, 0.5, y);
    assert(y.toHost == [6.5, -7]);
    y[] -= x[];
    y[] *= x[];
    y[0 .. 1] *= 2;
    assert(y.toHost == [21, 12]);
    refuses(y[] += x[0 .. 1], "has 2 elements");

    auto z = [complex(1.0, 2.0)].toDevice(context);
    auto w = z.dup;
    w[] *= complex(0.0, 1.0);
    assert(w[0] == complex(-2.0, 1.0) && dot(z, w) == complex(0.0, 5.0));
}

@test @safe void aShapeIsKept()
{
    auto a = Array!int(context, 6);
    a.name = "table";
    assert(a.shape == Shape([6], Order.rowMajor, [0]));
    a.shape = Shape([2, 3], Order.columnMajor, [-1, 1]);
    assert(a.dup.shape == Shape([2, 3], Order.columnMajor, [-1, 1]));
    refuses(a.shape = Shape([2, 2]), "6");
    refuses(a.shape = Shape([1, 1, 1, 1, 1, 1, 1, 1, 6]), "rank is 9");
    refuses(a.shape = Shape([2, 3], Order.rowMajor, [1]), "2 extents have 1 lower bounds");
}

@test void aLoanEndsWithItsScope()
{
    auto a = [1, 2, 3].toDevice(context);
    {
        auto loan = a[0 .. 2].lend(Side.host);
        loan.values[] += 10;
        refuses(a[0] = 0, "lent", Status.lent);
        a[2] = 30;
    }
    {
        auto loan = a.lend!(Access.read)(Side.device);
        static assert(is(typeof(loan.ptr()) == const(int)*));
        assert(a.toHost == [11, 12, 30]);
        refuses(a[] = 0, "lent", Status.lent);
        refuses(cast(void) loan.values, "the host cannot use it");
    }
    auto exposed = a.expose(Side.host);
    a[1 .. $] = 5;
    assert(exposed.values == [11, 5, 5]);
}

@test void wrappedMemoryGetsTheResults()
{
    double[3] memory = [1, 2, 3];
    {
        auto a = Array!double.wrap(context, memory[]);
        a[] *= 2;
    }
    assert(memory == [2, 4, 6]);
}
