/// The geometry of a launch: what CUDA writes between `<<<` and `>>>`.
module ambi.geometry;

import ambi.c;
import ambi.stream;

///
struct Dim3
{
    long x = 1; ///
    long y = 1; ///
    long z = 1; ///
}

///
struct Geometry
{
    Dim3 blocks; ///
    Dim3 threads; /// in each block
    long sharedBytes; /// for `extern __shared__`
    Stream stream; /// empty for the context's

    /// The same on another stream.
    Geometry on(Stream other) @safe
    {
        return Geometry(blocks, threads, sharedBytes, other);
    }

    /// The same with dynamic shared memory.
    Geometry withShared(long bytes) @safe
    {
        return Geometry(blocks, threads, bytes, stream);
    }

    package ambi_geometry toC() const @safe scope
    {
        return ambi_geometry(ambi_dim3(blocks.tupleof), ambi_dim3(threads.tupleof), sharedBytes,
            stream.counted.orNull);
    }
}

/// So many blocks of so many threads.
Geometry grid(Dim3 blocks, Dim3 threads) @safe
{
    return Geometry(blocks, threads);
}

/// ditto
Geometry grid(long blocks, long threads) @safe
{
    return grid(Dim3(blocks), Dim3(threads));
}

/// The fewest blocks that give each of `count` items a thread, and at least one.
Geometry cover(Dim3 count, Dim3 threads) @trusted
{
    const covering = ambi_cover_3d(ambi_dim3(count.tupleof), ambi_dim3(threads.tupleof));
    return Geometry(Dim3(covering.grid.tupleof), threads);
}

/// ditto
Geometry cover(long count, long threads = 256) @safe
{
    return cover(Dim3(count), Dim3(threads));
}
