/// Gives each kernel of `unit` an entry that takes all its arguments by address, and prints the
/// lines of front.h's contents while it is compiled.
module ambi_entries;

import ambi.threads : kernel, Table;
import ambi_unit : unit, unitName;
import std.meta : AliasSeq, Repeat;
import std.traits : hasUDA, OriginalType, ParameterIdentifierTuple, Parameters, ReturnType, Unqual;

static foreach (name; __traits(allMembers, unit))
    static if (__traits(compiles, __traits(getOverloads, unit, name)))
        static foreach (function_; __traits(getOverloads, unit, name))
            mixin Entry!(function_, name);

mixin template Entry(alias function_, string member)
{
    static if (hasUDA!(function_, kernel))
    {
        enum name = unitName ~ "." ~ member, symbol = "ambi_entry$" ~ member;
        static assert(isAscii(name), "the name of kernel " ~ name ~ " must be ASCII");
        static assert(countKernels!member == 1, "several kernels are called " ~ name);
        static assert(is(ReturnType!function_ == void),
            "kernel " ~ name ~ " returns a value; give its results in arrays");
        pragma(msg, "kernel\t" ~ name ~ "\t" ~ symbol ~ describe!(function_, name));
        pragma(mangle, symbol) extern (C) void entry(Repeat!(Parameters!function_.length, void*) at)
        {
            mixin("function_(" ~ arguments(at.length) ~ ");");
        }
    }
}

size_t countKernels(string member)()
{
    size_t count;
    static foreach (function_; __traits(getOverloads, unit, member))
        count += hasUDA!(function_, kernel);
    return count;
}

bool isAscii(string name)
{
    foreach (char letter; name)
        if (letter > 127)
            return false;
    return true;
}

string arguments(size_t count)
{
    string all;
    foreach (i; 0 .. count)
        all ~= "*cast(Parameters!function_[" ~ decimal(i) ~ "]*) at[" ~ decimal(i) ~ "], ";
    return all;
}

string decimal(size_t number)
{
    return (number >= 10 ? decimal(number / 10) : "") ~ cast(char)('0' + number % 10);
}

string describe(alias function_, string name)()
{
    string lines;
    static foreach (i, T; Parameters!function_)
    {{
        enum given = ParameterIdentifierTuple!function_[i];
        enum storage = [AliasSeq!("", __traits(getParameterStorageClasses, function_, i))];
        enum passed = isReference(storage) ? pointerTo!T ~ "\tas_is" : passing!T;
        static assert(passed[0] != '?', "a kernel takes numbers, structs, and slices or pointers "
            ~ "of them, and parameter '" ~ given ~ "' of " ~ name ~ " is " ~ T.stringof);
        lines ~= "\nparameter\t" ~ (given.length > 0 && isAscii(given) ? given : "_" ~ decimal(i)) ~ "\t" ~ passed;
    }}
    return lines;
}

bool isReference(const string[] storage)
{
    foreach (word; storage)
        if (word == "ref" || word == "out")
            return true;
    return false;
}

/// These begin with a question mark for what a kernel cannot take.
template passing(T)
{
    static if (is(Unqual!T == Table!E, E))
        enum passing = bounded!(typeof(T.init.elements[0]), "2");
    else static if (is(T == E[], E))
        enum passing = bounded!(E, "1");
    else static if (is(T == E*, E))
        enum passing = pointerTo!E ~ "\tby_address";
    else
        enum passing = spelled!T ~ "\tby_address";
}

enum qualified(T) = spelled!T ~ (is(T == const) || is(T == immutable) ? " const" : "");
enum pointerTo(T) = qualified!T ~ " *";
enum bounded(T, string rank) = spelled!T[0] == '?' || is(Unqual!T == void) ? "?"
    : "ambi_bounded<" ~ qualified!T ~ ", " ~ rank ~ ">\tas_d_array";

template spelled(Any)
{
    alias T = Unqual!(OriginalType!Any);
    static if (is(T == void) || is(T == bool) || is(T == char) || is(T == float) || is(T == double))
        enum spelled = T.stringof;
    else static if (is(T == struct) || is(T == union) || __traits(isStaticArray, T))
        enum spelled = "ambi_record<" ~ decimal(T.sizeof) ~ ", " ~ decimal(T.alignof) ~ ">";
    else static if (__traits(isIntegral, T) && T.sizeof <= 8)
        enum spelled = (__traits(isUnsigned, T) ? "unsigned " : "signed ")
            ~ (T.sizeof == 1 ? "char" : T.sizeof == 2 ? "short" : T.sizeof == 4 ? "int" : "long long");
    else
        enum spelled = "?";
}
