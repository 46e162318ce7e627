/// For kernels that are written in D. On the host, a kernel is an ordinary function that runs as
/// one thread.
module ambi.threads;

/// Marks a function of the module's top level as a kernel.
enum kernel;

/// Marks a `static` variable, of which a block's threads then have one copy between them. Its
/// initial value is lost.
version (AmbiDevice)
{
    import ldc.attributes : section;

    enum blockShared = section("ambi_shared");
}
else
    enum blockShared;

nothrow @nogc:

/// As a function's first statement, this keeps it from the host: a program that could call it does
/// not link.
version (AmbiDevice)
    void deviceOnly() @safe pure {}
else
    pragma(mangle, "ambi_device_only_code_is_called_from_the_host")
    extern (C) void deviceOnly() @safe pure;

///
struct Triple
{
    uint x, y, z; ///
}

/// A kernel's parameter for an array of two dimensions, stored by rows.
struct Table(T)
{
    T[] elements; ///
    size_t rows, columns; ///

    /// Its indexes are checked as a slice's are.
    ref inout(T) opIndex(size_t row, size_t column) inout
    {
        return elements[row * columns .. (row + 1) * columns][column];
    }
}

enum warpSize = 32; ///

/// Indexes count from 0.
Triple threadIndex() @safe { return get(Coordinate.thread); }
Triple blockIndex() @safe { return get(Coordinate.block); } /// ditto
Triple blockSize() @safe { return get(Coordinate.threads); } /// ditto
Triple gridSize() @safe { return get(Coordinate.blocks); } /// ditto

/// blockIndex * blockSize + threadIndex, for grids of up to 2^32 threads on each axis.
Triple globalIndex() @safe
{
    return Triple(blockIndex.x * blockSize.x + threadIndex.x,
        blockIndex.y * blockSize.y + threadIndex.y, blockIndex.z * blockSize.z + threadIndex.z);
}

/// On the host: which thread this one's later calls of kernels are. At first it is the only one.
void runAs(Triple threadIndex, Triple blockIndex, Triple blockSize, Triple gridSize) @safe
{
    const Triple[4] place = [threadIndex, blockIndex, blockSize, gridSize];
    foreach (which, triple; place)
        foreach (axis, value; triple.tupleof)
            ambi_thread_set(cast(Coordinate) which, axis, value);
}

/// Waits for all threads of the block.
pragma(mangle, "ambi_thread_barrier") extern (C) void barrier() @safe;

/// Other threads see this one's earlier writes before its later ones.
pragma(mangle, "ambi_thread_fence") extern (C) void fence() @safe;

/// The first `length` elements of the launch's `sharedBytes`.
T[] dynamicShared(T)(size_t length) @system
{
    return (cast(T*) ambi_thread_dynamic_shared())[0 .. length];
}

/// These take an `int`, `long`, `float` or `double`, and return what it held before.
alias atomicAdd = atomic!0;
alias atomicMin = atomic!1; /// ditto
alias atomicMax = atomic!2; /// ditto
alias atomicExchange = atomic!3; /// ditto

/// The same, of an `int` or a `long`.
T compareExchange(T, Expected : T, Value : T)(ref T target, Expected expected, Value value)
{
    return mixin("ambi_compare_exchange_", suffix!T)(target, expected, value);
}

/// The value of that lane, of the one so many below or above, or of the one whose number differs in
/// those bits. All of the warp's living threads must call them.
alias shuffle = shuffled!0;
alias shuffleUp = shuffled!1; /// ditto
alias shuffleDown = shuffled!2; /// ditto
alias shuffleXor = shuffled!3; /// ditto

template atomic(int operation)
{
    T atomic(T, Value : T)(ref T target, Value value)
    {
        return mixin("ambi_atomic_", suffix!T)(operation, target, value);
    }
}

template shuffled(int source)
{
    T shuffled(T)(const T value, int lane)
    {
        return mixin("ambi_shuffle_", suffix!T)(source, value, lane);
    }
}

private:

enum Coordinate { thread, block, threads, blocks }

Triple get(Coordinate which) @safe
{
    return Triple(ambi_thread_get(which, 0), ambi_thread_get(which, 1), ambi_thread_get(which, 2));
}

template suffix(T)
{
    enum suffix = is(T == int) ? "i32" : is(T == long) ? "i64" : is(T == float) ? "f32"
        : is(T == double) ? "f64" : null;
    static assert(suffix !is null, "this takes int, long, float or double, and not " ~ T.stringof);
}

extern (C) @safe:

int ambi_thread_get(Coordinate which, int axis);
void ambi_thread_set(Coordinate which, int axis, int value);
void* ambi_thread_dynamic_shared();
int ambi_atomic_i32(int operation, ref int target, int value);
long ambi_atomic_i64(int operation, ref long target, long value);
float ambi_atomic_f32(int operation, ref float target, float value);
double ambi_atomic_f64(int operation, ref double target, double value);
int ambi_compare_exchange_i32(ref int target, int expected, int value);
long ambi_compare_exchange_i64(ref long target, long expected, long value);
int ambi_shuffle_i32(int source, int value, int lane);
long ambi_shuffle_i64(int source, long value, int lane);
float ambi_shuffle_f32(int source, float value, int lane);
double ambi_shuffle_f64(int source, double value, int lane);
