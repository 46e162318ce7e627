/// Upper-cases its command line on the device, through upper_case_launcher.cu, and on the host, and
/// compares. The array is lent to the launcher.
module upper_case_linked;

import ambi;
import std.algorithm : equal, map;
import std.array : join;
import std.ascii : toUpper;
import std.exception : enforce;
import std.stdio : writeln;
import std.string : fromStringz;
import std.utf : byCodeUnit;

extern (C) nothrow @nogc
{
    bool launcher_needs_gpu();
    const(char)* launch_upper_case(char* text, size_t length);
}

int main(string[] arguments)
{
    const text = arguments[1 .. $].join(" ");

    auto context = Context("auto");
    enforce(launcher_needs_gpu == (context.kind == "cuda"),
        "the launcher was not built for " ~ context.kind ~ "; set AMBI_DEVICE");
    auto letters = Array!char(context, text.length);
    auto result = new char[text.length];

    letters[] = text;
    {
        auto loan = letters.lend(Side.device);
        context.synchronize(); // the launcher has a stream of its own
        const failure = launch_upper_case(loan.ptr, loan.length);
        enforce(failure is null, failure.fromStringz);
    }
    result[] = letters[];

    writeln(result);
    return result.byCodeUnit.equal(text.byCodeUnit.map!toUpper) ? 0 : 1;
}
