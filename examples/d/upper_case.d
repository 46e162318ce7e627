/// Upper-cases its command line on the device, with a module, and on the host, and compares.
module upper_case;

import ambi;
import std.algorithm : equal, map;
import std.array : join;
import std.ascii : toUpper;
import std.stdio : writeln;
import std.utf : byCodeUnit;

int main(string[] arguments) @safe
{
    const text = arguments[1 .. $].join(" ");

    auto context = Context("auto");
    auto upperCase = Module.fromSource(context, import("upper_case.cu")).kernel("upper_case");
    auto letters = Array!char(context, text.length);
    auto result = new char[text.length];

    letters[] = text;
    upperCase.launch(cover(letters.length), letters, letters.length);
    result[] = letters[];

    writeln(result);
    return result.byCodeUnit.equal(text.byCodeUnit.map!toUpper) ? 0 : 1;
}
