/// Mirrored arrays. Each has a host side and a device side, and a stale range is copied only when
/// something reads it.
module ambi.array;

import ambi.c;
import ambi.context;
import ambi.counted;
import ambi.error;
import ambi.types;
import ambi.vector : axpby, multiply, scale;
import std.conv : text;
import std.traits : CopyConstness, hasIndirections, isScalarType, Select, Unqual;

///
enum Side
{
    host = cast(int) AMBI_HOST,
    device = AMBI_DEVICE,
}

///
enum Access
{
    read = cast(int) AMBI_READ,
    write = AMBI_WRITE, /// promises to write every element, so nothing is copied in
    readWrite = AMBI_READ_WRITE,
}

///
enum Storage
{
    mirrored, /// a host side and a device side
    device, /// the device's alone
    pinned, /// mirrored, with the host side pinned
    unified, /// one address, whose pages the driver moves
}

///
enum Order
{
    rowMajor = cast(int) AMBI_ROW_MAJOR,
    columnMajor = AMBI_COLUMN_MAJOR,
}

/// How kernels and `spmm` see an array's elements. D's indices still count them from 0.
struct Shape
{
    const(long)[] extents; ///
    Order order; ///
    const(long)[] lowerBounds; /// one for each extent, or none for zeros
}

/**
 * An array on a device. As with D's own slices, a copy of it and a slice of it share its elements;
 * they are freed with the last of those.
 *
 * D lets `host[] = a[]` compile only if an array converts to `T[]`. So it does, as by `toHost`: a
 * function that takes a `T[]` gets a copy.
 */
struct Array(T) if (isPlain!T && is(T == Unqual!T))
{
    mixin Holder!ambi_array;

    ///
    alias toHost this;

    // Without these, D would fall back on that copy, and changes would be lost.
    @disable void opSliceAssign(Ignored...)(Ignored) const;
    @disable void opSliceOpAssign(string op, Ignored...)(Ignored) const;
    @disable void opSliceUnary(string op, Ignored...)(Ignored) const;

    /// There is none: see `lend`.
    enum ptr = NoPointer();

    /// Takes over an array of `context` that the C API made. Throws: if it does not hold T.
    static Array adopt(Context context, ambi_array* handle) @system
    {
        return Array(ambi.counted.adopt(context.counted, handle));
    }

    /// Makes your own memory one side of an array, with no copy. Results reach it by `sync`, and
    /// when the array and its slices are gone. They keep it alive, if it is the collector's.
    static Array wrap(Context context, T[] memory, Side side = Side.host) @system
    {
        auto array = Array(make!ambi_array_wrap(context.counted, context.handle, typeOf!T,
            memory.length, cast(ambi_side) side, memory.ptr, optionsFor!T(Storage.mirrored)));
        array.counted.keep(memory.ptr);
        return array;
    }

@trusted:

    /// All its bytes are zero, whatever `T.init` is.
    this(Context context, size_t length, Storage storage = Storage.mirrored)
    {
        counted = make!ambi_array_create_with(context.counted, context.handle, typeOf!T, length,
            optionsFor!T(storage));
    }

    /// Copies `values`.
    this(Context context, scope const(T)[] values, Storage storage = Storage.mirrored)
    {
        counted = make!ambi_array_from_host(context.counted, context.handle, typeOf!T,
            values.length, values.ptr, optionsFor!T(storage));
    }

    package this(Counted!ambi_array counted)
    {
        this.counted = counted;
        const type = ambi_array_type(handle);
        require(type == typeOf!T && ambi_array_element_bytes(handle) == T.sizeof,
            "an Array!(", T.stringof, ") cannot hold ", fromC(ambi_type_name(type)));
    }

scope:

    /// 0 for an array that was only declared.
    size_t length() const nothrow @nogc
    {
        return isNull ? 0 : ambi_array_length(counted.orNull);
    }

    /// ditto
    alias opDollar = length;

    ///
    Interval opSlice(size_t dimension : 0)(size_t from, size_t to) const
    {
        require(from <= to && to <= length, "[", from, " .. ", to,
            "] is not a slice of an array of ", length);
        return Interval(from, to - from);
    }

    /// `a[]` is the array itself, and `a[i .. j]` shares its memory and its state.
    inout(Array) opIndex() inout
    {
        return this;
    }

    /// ditto
    CopyConstness!(This, Array) opIndex(this This)(Interval part)
    {
        return view(part);
    }

    /// `a[i]` moves that element alone. A struct comes const, so that `a[i].x = 1` is refused.
    Select!(isScalarType!T || hasIndirections!T, T, const T) opIndex(size_t index) const
    {
        T value = void;
        check(ambi_array_read(handle, element(index), 1, &value));
        return value;
    }

    /// `a[i] = value`
    void opIndexAssign(const T value, size_t index)
    {
        check(ambi_array_write(handle, element(index), 1, &value));
    }

    /// `a[] = value` and `a[i .. j] = value` fill on the device.
    void opIndexAssign(const T value, Interval part)
    {
        check(ambi_array_fill(handle, part.first, part.count, &value));
    }

    /// `a[] = host` and `a[i .. j] = host`. Throws: unless the lengths are equal.
    void opIndexAssign(scope const(T)[] values, Interval part)
    {
        requireLength(values.length, part.count);
        check(ambi_array_write(handle, part.first, part.count, values.ptr));
    }

    /// `a[] = b[]` and its like copy on the device. The two may overlap.
    void opIndexAssign(const Array source, Interval part)
    {
        requireLength(source.length, part.count);
        check(ambi_array_copy(source.handle, view(part).handle));
    }

    /// ditto
    void opIndexAssign(const T value)
    {
        opIndexAssign(value, Interval(0, length));
    }

    /// ditto
    void opIndexAssign(scope const(T)[] values)
    {
        opIndexAssign(values, Interval(0, length));
    }

    /// ditto
    void opIndexAssign(const Array source)
    {
        opIndexAssign(source, Interval(0, length));
    }

    /// `a[] += b[]`, `a[] -= b[]` and `a[] *= b[]`, on the device.
    void opIndexOpAssign(string op)(const Array other)
        if (isScalar!T && (op == "+" || op == "-" || op == "*"))
    {
        static if (op == "*")
            multiply(this, other, this);
        else
            axpby(mixin(op, "1"), other, 1, this);
    }

    /// `a[] *= factor`, on the device.
    void opIndexOpAssign(string op : "*", S)(S factor) if (isScalar!T && isFactor!(S, T))
    {
        scale(factor, this);
    }

    /// The same for `a[i .. j]`.
    void opIndexOpAssign(string op, Operand)(Operand operand, Interval part)
    {
        view(part).opIndexOpAssign!op(operand);
    }

    /// `a[i] += value` and its like, on the host.
    void opIndexOpAssign(string op, Operand)(Operand operand, size_t index)
    {
        T value = this[index];
        mixin("value ", op, "= operand;");
        this[index] = value;
    }

    /// `++a[i]` and `--a[i]`
    void opIndexUnary(string op)(size_t index) if (op == "++" || op == "--")
    {
        opIndexOpAssign!(op[0 .. 1])(1, index);
    }

    /// `-a[i]` and its like
    auto opIndexUnary(string op)(size_t index) const if (op.length == 1)
    {
        return mixin(op, "opIndex(index)");
    }

    /// `foreach (value; a)` and `foreach (i, value; a)` read all elements at once.
    int opApply(scope int delegate(size_t, const T) visit) const @system
    {
        foreach (i, value; toHost)
            if (const stop = visit(i, value))
                return stop;
        return 0;
    }

    /// ditto
    int opApply(scope int delegate(const T) visit) const @system
    {
        return opApply((size_t, const T value) => visit(value));
    }

    /// ditto
    int opApply(scope int delegate(size_t, const T) @safe visit) const
    {
        return opApply(cast(int delegate(size_t, const T)) visit);
    }

    /// ditto
    int opApply(scope int delegate(const T) @safe visit) const
    {
        return opApply(cast(int delegate(const T)) visit);
    }

    /// `host[] = a[]` with no temporary. Throws: unless the lengths are equal.
    void copyTo(scope T[] host) const
    {
        requireLength(length, host.length);
        if (!isNull)
            check(ambi_array_read(handle, 0, host.length, host.ptr));
    }

    /// The elements, in a new array of D's.
    T[] toHost() const
    {
        import std.array : uninitializedArray;

        auto host = uninitializedArray!(T[])(length);
        copyTo(host);
        return host;
    }

    /// A mirrored array with the same elements and shape, copied on the device.
    Array dup() const
    {
        auto copy = Array(context, length);
        check(ambi_array_copy(handle, copy.handle));
        check(ambi_array_set_shape(copy.handle, ambi_array_shape(handle)));
        return copy;
    }

    /// Brings a side up to date now.
    void sync(Side side) const
    {
        check(ambi_array_sync(handle, cast(ambi_side) side));
    }

    /// Lends a side to other code. Readers may share a range, but a writer has it alone: any other
    /// use meanwhile throws, with `Status.lent`.
    Loan!(Select!(access == Access.read, const T, T)) lend(Access access = Access.readWrite,
        this This)(Side side) if (access == Access.read || is(This == Array))
    {
        auto loan = typeof(return)(view(Interval(0, length)).counted, side);
        check(ambi_array_lend(loan.view.handle, cast(ambi_side) side, cast(ambi_access) access,
            &loan.address));
        return loan;
    }

    /// Lends a side and leaves the array usable: each call takes its values from there, and leaves
    /// its results there.
    Loan!T expose(Side side)
    {
        auto loan = Loan!T(view(Interval(0, length)).counted, side);
        check(ambi_array_export(loan.view.handle, cast(ambi_side) side, &loan.address));
        return loan;
    }

    /// The copies made for this array and all that share its elements.
    long count(Counter counter) const
    {
        const total = ambi_array_count(handle, cast(ambi_counter) counter);
        require(total >= 0, "an array counts only its copies; ask its context");
        return total;
    }

    /// What AMBI_TRACE and AMBI_CHECK call it.
    void name(scope const(char)[] name)
    {
        check(ambi_array_set_name(handle, toC(name)));
    }

    ///
    Shape shape() const
    {
        const given = ambi_array_shape(handle);
        return Shape(given.extents[0 .. given.rank].dup, cast(Order) given.order,
            given.lower_bounds[0 .. given.rank].dup);
    }

    /// The extents must multiply to the length. No element moves.
    void shape(const Shape shape)
    {
        const rank = shape.extents.length;
        const bounds = shape.lowerBounds.length;
        require(rank <= AMBI_MAX_RANK, "the rank is ", rank, ", and can be ", AMBI_MAX_RANK);
        require(bounds == 0 || bounds == rank, rank, " extents have ", bounds, " lower bounds");
        auto given = ambi_shape(cast(int) rank, cast(ambi_order) shape.order);
        given.extents[0 .. rank] = shape.extents;
        given.lower_bounds[0 .. bounds] = shape.lowerBounds;
        check(ambi_array_set_shape(handle, &given));
    }

    /// Compares the elements, on the host.
    bool opEquals()(scope const(T)[] other) const
    {
        return length == other.length && toHost == other;
    }

    /// ditto
    bool opEquals()(const Array other) const
    {
        return length == other.length && toHost == other.toHost;
    }

    /// As D prints its own arrays.
    string toString()() const
    {
        return text(toHost);
    }

private:

    Array view(Interval part) const
    {
        Array result;
        result.counted = make!ambi_array_view(counted.home, handle, part.first, part.count);
        result.counted.keep(counted.root);
        return result;
    }

    size_t element(size_t index) const
    {
        require(index < length, "[", index, "] is outside an array of ", length);
        return index;
    }
}

/// An `Array` with a copy of the values, whose type it takes: `[1.0, 2.0].toDevice(context)`.
Array!(Unqual!T) toDevice(T)(scope T[] values, Context context, Storage storage = Storage.mirrored)
{
    return typeof(return)(context, values, storage);
}

/// One side of an array, which is given back when the last copy of this goes.
struct Loan(T)
{
    // Destroying a view ends the loans that were made through it.
    private Counted!ambi_array view;
    private Side side;
    private void* address;

    /// On the device it is ready for work on the context's stream; on sim, synchronize first.
    T* ptr() @system
    {
        cast(void) view.handle;
        return cast(T*) address;
    }

    ///
    size_t length() const @trusted scope
    {
        return ambi_array_length(view.handle);
    }

    /// The elements of a host side, for as long as the loan lasts.
    T[] values() @system
    {
        require(side == Side.host, "the device's side was lent, and the host cannot use it");
        return ptr[0 .. length];
    }
}

private const(char)* optionsFor(T)(Storage storage) @safe
{
    enum record = typeOf!T == AMBI_RECORD ? text(" record_bytes=", T.sizeof) : "";
    return toC(text("storage=", storage, record));
}

private struct NoPointer
{
}

private struct Interval
{
    size_t first;
    size_t count;
}

private void requireLength(size_t source, size_t destination) @safe
{
    require(source == destination, "cannot assign ", source, " elements to ", destination);
}
