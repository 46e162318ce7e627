/// Failures as exceptions, on their way out of C and through it.
module ambi.error;

import ambi.c;
import std.conv : text;

/// What kind of failure it was.
enum Status
{
    ok = cast(int) AMBI_OK,
    notConverged = AMBI_NOT_CONVERGED, /// a solve stopped short of its tolerance
    argument = AMBI_ERROR_ARGUMENT, /// a bad argument, length or option
    file = AMBI_ERROR_FILE, /// a file is missing, forbidden or malformed
    limit = AMBI_ERROR_LIMIT, /// the request is past a documented limit
    lent = AMBI_ERROR_LENT, /// a loan conflicts with the call
    memory = AMBI_ERROR_MEMORY, /// the host or the device is out of memory
    device = AMBI_ERROR_DEVICE, /// the device is absent or has failed
    system = AMBI_ERROR_SYSTEM, /// the operating system failed
    compile = AMBI_ERROR_COMPILE, /// a kernel's source is wrong
    check = AMBI_ERROR_CHECK, /// a kernel failed a check; this is thrown as D's own errors are
}

/// Its message says what failed, on which value, and what to do. The objects stay usable.
class AmbiException : Exception
{
    Status status; ///

    ///
    this(Status status, string message, string file = __FILE__, size_t line = __LINE__)
        @safe pure nothrow @nogc
    {
        super(message, file, line);
        this.status = status;
    }
}

/// Throws what a callback threw during a call of the C API, or else that call's own failure.
void check(ambi_status status, string file = __FILE__, size_t line = __LINE__) @trusted
{
    if (auto thrown = thrownInCallback)
    {
        thrownInCallback = null;
        throw thrown;
    }
    if (status == AMBI_ERROR_CHECK)
        throw failedCheck(fromC(ambi_last_error()));
    if (status != AMBI_OK)
        throw new AmbiException(cast(Status) status, fromC(ambi_last_error()), file, line);
}

/// The message is "file:line: what". Its kernel has ended, so the error is safe to catch.
private Error failedCheck(string message) @safe
{
    import core.exception : AssertError, RangeError;
    import std.algorithm : all, startsWith;
    import std.ascii : isDigit;
    import std.conv : to;
    import std.string : indexOf, lastIndexOf;

    for (auto end = message.indexOf(": "); end >= 0; end = message.indexOf(": ", end + 1))
    {
        const colon = message[0 .. end].lastIndexOf(':');
        const digits = message[colon + 1 .. end];
        if (colon < 0 || digits.length == 0 || !digits.all!isDigit)
            continue;
        const file = message[0 .. colon], what = message[end + 2 .. $];
        if (what.startsWith("assertion failed"))
            return new AssertError(what, file, digits.to!size_t);
        auto error = new RangeError(file, digits.to!size_t);
        error.msg = what;
        return error;
    }
    return new Error(message);
}

// The library calls back on the thread that called it, and this variable is that thread's.
private Throwable thrownInCallback;

package:

/// Runs a user's callback, unless an earlier one has thrown. Nothing unwinds into C: `check`
/// throws it once the library has returned. Returns: whether all went well.
bool guarded(scope void delegate() callback) nothrow
{
    if (thrownInCallback !is null)
        return false;
    try
        callback();
    catch (Throwable thrown)
        thrownInCallback = thrown;
    return thrownInCallback is null;
}

/// Refuses an argument that C could not check. The message is its parts, end to end.
void require(Parts...)(bool holds, Parts parts)
{
    if (!holds)
        throw new AmbiException(Status.argument, text(parts));
}

/// Refuses a text that C would cut short.
const(char)* toC(scope const(char)[] words) @trusted
{
    foreach (i, letter; words)
        require(letter != '\0', "the text that starts '", words[0 .. i], "' has a NUL character");
    return (words ~ '\0').ptr;
}

string fromC(scope const(char)* words) pure nothrow
{
    import core.stdc.string : strlen;

    return words is null ? null : words[0 .. strlen(words)].idup;
}

/// The same for a field of a C struct.
string fromC(size_t capacity)(ref scope const char[capacity] field)
{
    return fromC(field.ptr);
}

/// Converts the entries of one of C's tables, which give null past their end.
auto collect(alias at, alias convert)()
{
    typeof(convert(at(0)))[] entries;
    for (int index = 0; at(index) !is null; index++)
        entries ~= convert(at(index));
    return entries;
}
