/// A context is one device, and the stream on which its work is queued.
module ambi.context;

import ambi.c;
import ambi.counted;
import ambi.device;
import ambi.error;

/// What contexts count. Arrays count the first four too.
enum Counter
{
    uploads = cast(int) AMBI_COUNT_UPLOADS,
    uploadBytes = AMBI_COUNT_UPLOAD_BYTES,
    downloads = AMBI_COUNT_DOWNLOADS,
    downloadBytes = AMBI_COUNT_DOWNLOAD_BYTES,
    launches = AMBI_COUNT_LAUNCHES,
    waits = AMBI_COUNT_WAITS,
    compiles = AMBI_COUNT_COMPILES,
    allocations = AMBI_COUNT_ALLOCATIONS,
}

///
enum Stage
{
    read = cast(int) AMBI_STAGE_READ,
    solve = AMBI_STAGE_SOLVE,
}

///
struct Progress
{
    Stage stage; ///
    long done; /// entries read, or iterations
    long total; /// entries in the file, or the most iterations allowed
    double residual; /// in a solve, the method's own estimate of the relative residual
}

/// It lasts as long as any copy of it, or any of its objects.
struct Context
{
    mixin Holder!ambi_context;

    /// `device` is "auto", "cuda", "cuda:1", "cpu" or "sim", and options may follow it.
    this(scope const(char)[] device) @trusted
    {
        counted = make!ambi_context_create(Counted!ambi_context.init, toC(device));
    }

    package this(Counted!ambi_context counted) @safe
    {
        this.counted = counted;
    }

    /// Takes over a context that the C API made, such as one with MPI.
    static Context adopt(ambi_context* handle) @system
    {
        return Context(ambi.counted.adopt(Counted!ambi_context.init, handle));
    }

@trusted scope:

    /// "cuda", "cpu" or "sim".
    string kind() const
    {
        return fromC(ambi_context_kind(handle));
    }

    /// The device's index within its kind.
    int index() const
    {
        return ambi_context_index(handle);
    }

    ///
    DeviceInfo info() const
    {
        return DeviceInfo(*ambi_context_info(handle));
    }

    /// A total since the context was made.
    long count(Counter counter) const
    {
        return ambi_context_count(handle, cast(ambi_counter) counter);
    }

    /// Waits for all queued work. Throws: a fault in any of it.
    void synchronize()
    {
        auto context = handle;
        destroyOrphans(counted);
        check(ambi_context_synchronize(context));
    }

    /// Waits, and returns freed memory to the system.
    void trim()
    {
        auto context = handle;
        destroyOrphans(counted);
        check(ambi_memory_trim(context));
    }

    /// The current stream: a `cudaStream_t` on cuda.
    void* nativeStream() const
    {
        return ambi_context_stream(handle);
    }

    /// Queues later work on a `cudaStream_t` or a `Stream.native`, which must live meanwhile.
    void nativeStream(void* stream) @system
    {
        check(ambi_context_set_stream(handle, stream));
    }

    /// Has long calls report now and then; null stops that. `listener` must not use this context.
    /// What it throws comes out of the long call, once that has run to its end.
    void onProgress(void delegate(Progress) listener) @system
    {
        auto kept = listener is null ? null : new Listener(listener);
        check(ambi_context_set_progress(handle, kept is null ? null : &tellListener, kept));
        counted.keep(kept);
    }

    /// ditto
    void onProgress(void delegate(Progress) @safe listener)
    {
        onProgress(cast(void delegate(Progress)) listener);
    }
}

private struct Listener
{
    void delegate(Progress) tell;
}

private extern (C) void tellListener(const(ambi_progress)* now, void* listener) nothrow
{
    const progress = Progress(cast(Stage) now.stage, now.done, now.total, now.residual);
    guarded(() => (cast(Listener*) listener).tell(progress));
}
