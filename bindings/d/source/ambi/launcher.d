/// Launches of kernels that are written in D, whose arguments the compiler checks.
module ambi.launcher;

import ambi.array;
import ambi.buffer;
import ambi.geometry;
import ambi.kernel;
import ambi.threads : Table;
import std.traits : fullyQualifiedName, isIntegral, ParameterStorageClass,
    ParameterStorageClassTuple, Parameters, Unqual;

/**
 * The kernel that `function_` is compiled to in `module_`. An instance of a template goes by the
 * `name` of its alias.
 * ---
 * auto add = Module.load(context, "kernels.d").launcher!(kernels.add);
 * add(cover(c.length), a, b, c);
 * ---
 */
Launcher!function_ launcher(alias function_)(Module module_,
    string name = fullyQualifiedName!function_)
{
    return Launcher!function_(module_.kernel(name));
}

///
struct Launcher(alias function_)
{
    Kernel kernel; ///

    this(Kernel kernel) @safe
    {
        this.kernel = kernel;
    }

    /// A slice or a `Table` takes an `Array` of its elements, and a pointer or a `ref` also takes a
    /// `Buffer` or a pointer. Only const elements take a const array. Anything else converts as in a
    /// call, but that an integer may be narrowed if its value fits.
    void opCall(Arguments...)(const Geometry geometry, auto ref Arguments arguments) const
    {
        alias Wanted = Parameters!function_;
        static assert(Arguments.length == Wanted.length, "the kernel " ~ __traits(identifier,
            function_) ~ " takes " ~ Wanted.stringof ~ ", and not " ~ Arguments.stringof);
        static foreach (i, Argument; Arguments)
            static assert(suits!(Argument, Passed!i), "the kernel " ~ __traits(identifier,
                function_) ~ " takes " ~ Wanted[i].stringof ~ ", and the host's "
                ~ Argument.stringof ~ " does not stand for that");
        kernel.launch(geometry, arguments);
    }

    private template Passed(size_t i)
    {
        enum byAddress = ParameterStorageClass.ref_ | ParameterStorageClass.out_;
        static if (ParameterStorageClassTuple!function_[i] & byAddress)
            alias Passed = Parameters!function_[i]*;
        else
            alias Passed = Parameters!function_[i];
    }
}

private template suits(Argument, Parameter)
{
    static if (is(Unqual!Parameter == Table!E, E))
        enum suits = holds!(Argument, typeof(Parameter.init.elements[0]));
    else static if (is(Parameter == E[], E))
        enum suits = holds!(Argument, E);
    else static if (is(Parameter == E*, E))
        enum suits = holds!(Argument, E) || is(Argument : Parameter)
            || is(Unqual!Argument == Buffer!B, B) && is(B* : Parameter);
    else
        enum suits = is(Argument : Parameter) || isIntegral!Argument && isIntegral!Parameter
            && !is(Parameter == enum);
}

private template holds(Argument, Element)
{
    static if (is(Unqual!Argument == Array!T, T))
        enum holds = (is(T == Unqual!Element) || is(Unqual!Element == void))
            && (is(Argument == Unqual!Argument) || !is(Element == Unqual!Element));
    else
        enum holds = false;
}
