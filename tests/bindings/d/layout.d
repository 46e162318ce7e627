/// Prints C++ that compiles only if a thin binding agrees with its headers: on sizes, alignments,
/// offsets and values, and on the kind and size of each function's arguments and result.
module layout;

import std.conv : to;
import std.stdio : writeln;
import std.traits : isFloatingPoint, isPointer, Parameters, ReturnType;

version (Cuda)
{
    import thin = cuda.runtime;

    enum headers = ["cuda_runtime_api.h"];
    static assert(thin.dim3(4) == thin.dim3(4, 1, 1) && __traits(isZeroInit, thin.cudaDeviceProp));
}
else
{
    import thin = ambi.c;

    enum headers = ["ambi/ambi.h", "ambi/backend.h"];
    static assert(__traits(isZeroInit, thin.ambi_device_info));
    static assert(__traits(isZeroInit, thin.ambi_report));
}

enum preamble = `
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

template <class T> constexpr long code()
{
    if constexpr (std::is_void_v<T>)
        return 0;
    else
        return 4 * sizeof(T) + std::is_pointer_v<T> + 2 * std::is_floating_point_v<T>;
}
template <long... codes> using list = std::integer_sequence<long, codes...>;
template <class R, class... P> list<code<R>(), code<P>()...> codes(R (*)(P...));

// mpi.h needs MPI's own header.
extern "C" int ambi_mpi_context_create_fortran(int, const char *, struct ambi_context **);`;

enum code(T) = is(T == void) ? 0 : 4 * T.sizeof + isPointer!T + 2 * isFloatingPoint!T;

/// The checks of each record, by its name.
string[][string] checks;

/// The records that the generator named after a field, and how C++ can name them.
string[string] nameless;

void expect(string condition)
{
    writeln("static_assert(", condition, ");");
}

string text(long number)
{
    return number.to!string;
}

void noteRecord(T)()
{
    enum name = __traits(identifier, T);
    checks[name] = ["sizeof(@) == " ~ text(T.sizeof), "alignof(@) == " ~ text(T.alignof)];
    foreach (i, Field; typeof(T.tupleof))
    {
        string field = __traits(identifier, T.tupleof[i]);
        if (field[$ - 1] == '_' && field != "default_") // which is C's own spelling
            field = field[0 .. $ - 1];
        checks[name] ~= "offsetof(@, " ~ field ~ ") == " ~ text(T.tupleof[i].offsetof);
        checks[name] ~= "sizeof(@::" ~ field ~ ") == " ~ text(Field.sizeof);
        if (Field.stringof == name ~ "_" ~ field)
            nameless[Field.stringof] = name ~ "::" ~ field;
    }
}

string inCxx(string record)
{
    import std.string : indexOf;

    if (record !in nameless)
        return record;
    const field = nameless[record];
    const colons = field.indexOf("::");
    return "decltype(" ~ inCxx(field[0 .. colons]) ~ field[colons .. $] ~ ")";
}

void expectSignature(alias declared)(string pointer)
{
    string codes = text(code!(ReturnType!declared));
    foreach (Parameter; Parameters!declared)
        codes ~= ", " ~ text(code!Parameter);
    expect("std::is_same_v<decltype(codes(" ~ pointer ~ ")), list<" ~ codes ~ ">>");
}

void visit(string name)()
{
    enum member = "thin." ~ name;
    static if (is(mixin(member) T))
    {
        static if ((is(T == struct) || is(T == union)) && __traits(compiles, T.sizeof))
            noteRecord!T;
        else static if (is(T == enum))
            expect("sizeof(" ~ name ~ ") == " ~ text(T.sizeof));
    }
    else static if (is(typeof(mixin(member)) == function))
        expectSignature!(mixin(member))("&" ~ name);
    else static if (is(typeof(mixin(member)) : long))
        expect(name ~ " == " ~ text(mixin(member)));
    else static if (is(typeof(mixin(member)) == string))
        expect("std::string_view(" ~ name ~ `) == "` ~ mixin(member) ~ `"`);
}

void main()
{
    import std.array : replace;

    foreach (header; headers)
        writeln("#include <", header, ">");
    writeln(preamble);
    static foreach (name; __traits(allMembers, thin))
        static if (__traits(compiles, mixin("thin." ~ name)) || is(mixin("thin." ~ name)))
            visit!name;
    foreach (record, conditions; checks)
        foreach (condition; conditions)
            expect(condition.replace("@", inCxx(record)));
}
