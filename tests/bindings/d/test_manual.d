/// The code of docs/d.md. The first block is a program, and the rest continue one function.
module test_manual;

import ambi;
import std.algorithm : findSplitBefore, map;
import std.array : array, join, split;
import support : context, test;

enum blocks = import("d.md").split("```d\n")[1 .. $].map!(b => b.findSplitBefore("```")[0]).array;

@test void theProgramRuns()
{
    mixin(blocks[0]);
    main();
}

@test void theExcerptsRun()
{
    static assert(blocks.length > 1);
    mixin(blocks[1 .. $].join);
}
