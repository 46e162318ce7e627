/// Streams, events and recordings. Work on arrays is ordered across streams without being asked,
/// and work on a `Buffer` needs events. An empty `Stream` stands for the context's.
module ambi.stream;

import ambi.c;
import ambi.context;
import ambi.counted;
import ambi.error;

/// Its work may overlap that of other streams. Its last holder waits for that work.
struct Stream
{
    mixin Holder!ambi_stream;

@trusted:

    ///
    this(Context context)
    {
        counted = make!ambi_stream_create(context.counted, context.handle);
    }

scope:

    ///
    void synchronize()
    {
        check(ambi_stream_synchronize(handle));
    }

    /// Later work on this stream waits for the event. The host does not.
    void waitFor(const Event event)
    {
        check(ambi_stream_wait_event(counted.orNull, event.handle));
    }

    /// A `cudaStream_t` on cuda.
    void* native() const
    {
        return ambi_stream_handle(handle);
    }
}

/// A point in a stream's work. One that was never recorded has happened.
struct Event
{
    mixin Holder!ambi_event;

@trusted:

    ///
    this(Context context)
    {
        counted = make!ambi_event_create(context.counted, context.handle);
    }

scope:

    /// The event happens when the work queued so far on the stream is done.
    void record(Stream stream = Stream.init)
    {
        check(ambi_event_record(handle, stream.counted.orNull));
    }

    ///
    void synchronize()
    {
        check(ambi_event_synchronize(handle));
    }

    /// It does not wait.
    bool hasHappened() const
    {
        int happened;
        check(ambi_event_query(handle, &happened));
        return happened != 0;
    }

    /// Waits for both events.
    double secondsSince(const Event earlier) const
    {
        double seconds;
        check(ambi_event_seconds(earlier.handle, handle, &seconds));
        return seconds;
    }
}

/// Work to replay cheaply: as one CUDA graph on cuda. It keeps alive the arrays, matrices and
/// modules that it uses, but not a `Buffer` or the memory under a wrapped array.
struct Recording
{
    mixin Holder!ambi_recording;

    /// Numbers are as they were recorded, and arrays are as they are now.
    void replay(Stream stream = Stream.init) @trusted scope
    {
        check(ambi_recording_replay(handle, stream.counted.orNull));
    }
}

/// Notes the launches, products and vector updates of `work`, and does not run them. The context
/// stops recording also if `work` throws.
Recording record(Work)(Context context, scope Work work)
{
    begin(context);
    {
        scope (failure)
            abandon(context);
        work();
    }
    return end(context);
}

private @trusted:

void begin(Context context)
{
    check(ambi_recording_begin(context.handle));
}

Recording end(Context context)
{
    return Recording(make!ambi_recording_end(context.counted, context.handle));
}

void abandon(Context context)
{
    ambi_recording* partial;
    ambi_recording_end(context.handle, &partial);
    ambi_recording_destroy(partial);
}
