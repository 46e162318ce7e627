/// Unmarked code, which serves the kernels of another module and the host alike.
module helpers;

import std.math : sin;
import std.stdio : writeln;

float smoothed(float left, float middle, float right) @safe pure nothrow @nogc
{
    return 0.25f * (left + right) + 0.5f * sin(middle);
}

void greet()
{
    writeln("no kernel reaches this", new int[3], 1.0L);
}
