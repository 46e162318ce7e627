/// Raw memory, as with cudaMalloc and cudaMemcpy. Nothing tracks what it holds.
module ambi.buffer;

import ambi.c;
import ambi.context;
import ambi.counted;
import ambi.error;
import ambi.stream;
import ambi.types;

///
enum MemoryKind
{
    device = cast(int) AMBI_MEMORY_DEVICE,
    pinned = AMBI_MEMORY_PINNED, /// host memory that copies reach at the bus's full speed
    unified = AMBI_MEMORY_UNIFIED, /// one address for both sides
}

/// A reference-counted block of raw memory. A kernel takes it as a `T *`.
struct Buffer(T) if (isPlain!T)
{
    private Counted!void counted;
    private size_t count;
    private MemoryKind kind;

@trusted:

    /// The memory is not cleared; on sim it is full of NaN.
    this(Context context, size_t length, MemoryKind kind = MemoryKind.device)
    {
        require(length <= long.max / T.sizeof, length, " of ", T.stringof, " are too many");
        void* memory;
        // Even an empty buffer has an address, which tells it from one that was never made.
        check(ambi_memory_allocate(context.handle, cast(ambi_memory_kind) kind,
            length == 0 ? 1 : length * T.sizeof, &memory));
        counted = adopt(context.counted, memory, &release);
        count = length;
        this.kind = kind;
    }

scope:

    ///
    size_t length() const nothrow @nogc
    {
        return count;
    }

    /// For kernels, and for structs that go to them. The host may not follow it to a device.
    inout(T)* ptr() inout @system
    {
        require(!counted.isEmpty, "this Buffer was never made, or its life is over");
        return cast(inout(T)*) counted.orNull;
    }

    /// Pinned or unified memory itself, for as long as the buffer lasts. Synchronize first.
    inout(T)[] onHost() inout @system
    {
        require(kind != MemoryKind.device, "the host cannot use device memory; call read");
        return ptr[0 .. count];
    }

    /// These copy from element `first` on. They follow all queued work, and wait.
    void write(scope const(T)[] values, size_t first = 0)
    {
        auto to = at(first, values.length);
        check(ambi_memory_copy(home, AMBI_HOST_TO_DEVICE, to, values.ptr,
            values.length * T.sizeof));
    }

    /// ditto
    void write(const Buffer source, size_t first = 0)
    {
        auto to = at(first, source.length);
        check(ambi_memory_copy(home, AMBI_DEVICE_TO_DEVICE, to, source.ptr, source.bytes));
    }

    /// ditto
    void read(scope T[] values, size_t first = 0) const
    {
        const from = at(first, values.length);
        check(ambi_memory_copy(home, AMBI_DEVICE_TO_HOST, values.ptr, from,
            values.length * T.sizeof));
    }

    /// Sets every byte, and waits.
    void setBytes(ubyte value)
    {
        auto to = ptr;
        check(ambi_memory_set(home, to, value, bytes));
    }

    /// These only queue the work. Keep `values` alive, and leave them alone, until you have waited.
    void queueWrite(const(T)[] values, size_t first = 0, Stream stream = Stream.init) @system
    {
        auto to = at(first, values.length);
        check(ambi_memory_queue_copy(home, AMBI_HOST_TO_DEVICE, to, values.ptr,
            values.length * T.sizeof, stream.counted.orNull));
    }

    /// ditto
    void queueRead(T[] values, size_t first = 0, Stream stream = Stream.init) const @system
    {
        const from = at(first, values.length);
        check(ambi_memory_queue_copy(home, AMBI_DEVICE_TO_HOST, values.ptr, from,
            values.length * T.sizeof, stream.counted.orNull));
    }

    /// ditto
    void queueSetBytes(ubyte value, Stream stream = Stream.init)
    {
        auto to = ptr;
        check(ambi_memory_queue_set(home, to, value, bytes, stream.counted.orNull));
    }

private:

    ambi_context* home() const
    {
        return counted.home.handle;
    }

    size_t bytes() const
    {
        return count * T.sizeof;
    }

    inout(T)* at(size_t first, size_t length) inout
    {
        auto start = ptr;
        require(first <= count && length <= count - first, length, " elements from ", first,
            " on do not fit in a buffer of ", count);
        return start + first;
    }
}

private void release(ambi_context* context, void* memory) nothrow @nogc
{
    ambi_memory_free(context, memory);
}
