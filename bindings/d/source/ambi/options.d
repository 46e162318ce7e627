/// Options are `key=value` pairs apart by spaces, such as "method=cg rtol=1e-10".
module ambi.options;

import ambi.c;
import ambi.error;

/// Which calls take an option. These may be or-ed.
enum Scope
{
    context = cast(int) AMBI_SCOPE_CONTEXT,
    values = AMBI_SCOPE_VALUES,
    matrix = AMBI_SCOPE_MATRIX,
    indices = AMBI_SCOPE_INDICES,
    solver = AMBI_SCOPE_SOLVER,
    array = AMBI_SCOPE_ARRAY,
    source = AMBI_SCOPE_SOURCE,
    compile = AMBI_SCOPE_COMPILE,
    builder = AMBI_SCOPE_BUILDER,
    partition = AMBI_SCOPE_PARTITION,
    file = AMBI_SCOPE_FILE,
    fileIndices = AMBI_SCOPE_FILE_INDICES,
}

///
struct Option
{
    string key; ///
    Scope takenBy; ///
    string values; /// the choices, as "a|b|c"; "N", an integer; "X", a real; or "TEXT"
    string fallback; /// the default, in words where it depends on something
    string help; ///
}

/// The library's table of them.
Option[] allOptions() @trusted
{
    return collect!(ambi_option_at, each => Option(fromC(each.key), cast(Scope) each.scope_,
        fromC(each.values), fromC(each.fallback), fromC(each.help)));
}

/// Throws unless a call of these scopes takes the options, which finds a mistake before long work.
void checkOptions(scope const(char)[] options, Scope scopes) @trusted
{
    check(ambi_options_check(toC(options), scopes));
}

/// Makes any text one value of a key such as `include` or `define`: `"include=" ~ quoted(folder)`.
string quoted(scope const(char)[] value) @safe pure nothrow
{
    string result = `"`;
    foreach (letter; value)
    {
        if (letter == '"' || letter == '\\')
            result ~= '\\';
        result ~= letter;
    }
    return result ~ '"';
}
