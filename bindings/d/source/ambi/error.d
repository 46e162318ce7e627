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
    if (status != AMBI_OK)
        throw new AmbiException(cast(Status) status, fromC(ambi_last_error()), file, line);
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
