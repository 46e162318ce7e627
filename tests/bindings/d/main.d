/**
 * `d_tests TOPIC` runs the functions marked `@test` in that topic's module, and
 * `d_tests run COMMAND...` becomes that command. Both skip if the device does not work.
 */
module main;

import ambi;
import core.sys.posix.stdlib : getenv;
import std.meta : AliasSeq;
import std.process : execvp;
import std.stdio : stdout, writeln;
import std.traits : getSymbolsByUDA;
import support;

static import test_array, test_kernel, test_lifetime, test_manual, test_matrix, test_memory,
    test_solver;

alias topics = AliasSeq!(test_array, test_kernel, test_lifetime, test_manual, test_matrix,
    test_memory, test_solver);

enum skipped = 77;

bool passes(string name, void function() behaviour)
{
    try
        behaviour();
    catch (Throwable failure)
    {
        writeln("FAILED ", name, ": ", failure.file, "(", failure.line, "): ", failure.msg);
        return false;
    }
    writeln("ok ", name);
    stdout.flush();
    return true;
}

int main(string[] arguments)
{
    try
        context = Context("auto");
    catch (AmbiException failure)
    {
        const skips = failure.status == Status.device && getenv("AMBI_REQUIRE_DEVICE") is null;
        writeln(skips ? "skipped: " : "", failure.msg);
        return skips ? skipped : 1;
    }
    scope (exit)
        context = Context.init;

    if (arguments[1] == "run")
        return execvp(arguments[2], arguments[2 .. $]);

    int run, failed;
    static foreach (topic; topics)
    {
        if (__traits(identifier, topic) == "test_" ~ arguments[1])
        {
            static foreach (behaviour; getSymbolsByUDA!(topic, test))
            {
                run++;
                failed += !passes(__traits(identifier, behaviour), &behaviour);
            }
        }
    }
    return run > 0 && failed == 0 ? 0 : 1;
}
