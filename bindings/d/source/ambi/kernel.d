/// Modules of your own kernels, and launching them on any device.
module ambi.kernel;

import ambi.array;
import ambi.buffer;
import ambi.c;
import ambi.context;
import ambi.counted;
import ambi.error;
import ambi.geometry;
import ambi.types;
import std.traits : isPointer, Unqual;

/// Source takes options such as "include=lib define=N=16". It is compiled once, and then cached.
struct Module
{
    mixin Holder!ambi_module;

@trusted:

    /// The file is CUDA C, D, Ada, Fortran or an image.
    static Module load(Context context, scope const(char)[] path, scope const(char)[] options = "")
    {
        return Module(make!ambi_module_load(context.counted, context.handle, toC(path),
            toC(options)));
    }

    /// From CUDA C or PTX, such as `import("add.cu")`. Messages call it `name`.
    static Module fromSource(Context context, scope const(char)[] source,
        scope const(char)[] options = "", scope const(char)[] name = "source")
    {
        return Module(make!ambi_module_from_source(context.counted, context.handle, toC(name),
            toC(source), toC(options)));
    }

    /// From what `compileModule` or `ambi compile` wrote, such as `import("add.ambi")`.
    static Module fromImage(Context context, scope const(void)[] bytes)
    {
        auto image = ambi_image(bytes.ptr, bytes.length);
        return Module(make!ambi_module_from_image(context.counted, context.handle, &image));
    }

    /// `name` is as C++ spells it: "add", "physics::step" or "scale<float, 4>".
    Kernel kernel(scope const(char)[] name)
    {
        ambi_kernel* found;
        check(ambi_module_kernel(handle, toC(name), &found));
        return Kernel(this, found);
    }

scope:

    ///
    string[] kernelNames() const
    {
        return collect!(index => ambi_module_kernel_name(handle, index), fromC);
    }

    /// The size of a `__device__` or `__constant__` variable.
    size_t variableBytes(scope const(char)[] name) const
    {
        long bytes;
        check(ambi_module_variable_bytes(handle, toC(name), &bytes));
        return bytes;
    }

    /// These copy a whole variable, and wait for all queued work. Throws: unless it has T's size.
    T read(T)(scope const(char)[] name) const if (isPlain!T)
    {
        requireSize!T(name);
        T[1] value = void;
        read(name, value[], 0);
        return value[0];
    }

    /// ditto
    void write(T)(scope const(char)[] name, const T value) if (isPlain!T)
    {
        requireSize!T(name);
        write(name, (&value)[0 .. 1], 0);
    }

    /// These copy elements of a variable that is an array, from `first` on.
    void read(T)(scope const(char)[] name, scope T[] values, uint first = 0) const if (isPlain!T)
    {
        check(ambi_module_read(handle, toC(name), first * T.sizeof, values.length * T.sizeof,
            values.ptr));
    }

    /// ditto
    void write(T)(scope const(char)[] name, scope const(T)[] values, uint first = 0) if (isPlain!T)
    {
        check(ambi_module_write(handle, toC(name), first * T.sizeof, values.length * T.sizeof,
            values.ptr));
    }

    private void requireSize(T)(scope const(char)[] name) const
    {
        const bytes = variableBytes(name);
        require(bytes == T.sizeof, "the variable '", name, "' has ", bytes, " bytes, and a ",
            T.stringof, " has ", T.sizeof);
    }
}

///
enum Passing
{
    value = cast(int) AMBI_PARAMETER_VALUE,
    pointer = AMBI_PARAMETER_POINTER, /// reads and writes its array
    constPointer = AMBI_PARAMETER_CONST_POINTER, /// only reads it
    untyped = AMBI_PARAMETER_UNTYPED, /// of PTX, a cubin or a fatbin
}

/// `type` and `bytes` are those of the value, or of what is pointed to.
struct KernelParameter
{
    string name; ///
    Passing passing; ///
    string type; /// "f32", "i64", "record" and so on
    long bytes; ///
}

/// It keeps its module alive.
struct Kernel
{
    private Module owner;
    private ambi_kernel* kernel;

@trusted scope:

    /// For the C API. It stays the module's.
    ambi_kernel* handle() const
    {
        require(!owner.isNull, "this Kernel was never made, or its life is over");
        return cast(ambi_kernel*) kernel;
    }

    ///
    string name() const
    {
        return fromC(ambi_kernel_name(handle));
    }

    ///
    KernelParameter[] parameters() const
    {
        return collect!(index => ambi_kernel_parameter(handle, index),
            each => KernelParameter(fromC(each.name), cast(Passing) each.kind,
                fromC(ambi_type_name(each.type)), each.bytes));
    }

    /// Allows launches with more than 48 KiB of shared memory.
    void allowShared(long bytes)
    {
        check(ambi_kernel_allow_shared(handle, bytes));
    }

    /**
     * Queues a launch, and allocates nothing. Each argument is checked against the signature:
     *
     * - a number, character or enum is converted, or refused if it does not fit
     * - an `Array` has the parameter's element type, and if it is const, so is the parameter
     * - a `Buffer`, a pointer or `null` is raw memory, whose use is not tracked
     * - a plain struct or a static array goes by value, to a struct or vector type of its size
     */
    void launch(Arguments...)(const Geometry geometry, auto ref Arguments arguments) const
    {
        ambi_argument[Arguments.length] packed;
        foreach (index, Argument; Arguments)
        {
            static if (is(Unqual!Argument == Array!T, T) && !is(Argument == Unqual!Argument))
                requireReading(index);
            packed[index] = pack(arguments[index]);
        }
        check(ambi_launch(handle, geometry.toC, packed.length, packed.ptr));
    }

    private void requireReading(int index) const
    {
        const parameter = ambi_kernel_parameter(handle, index);
        if (parameter !is null && parameter.kind == AMBI_PARAMETER_POINTER)
            require(false, name, " may write parameter ", index + 1, ", whose array is const");
    }
}

///
struct CompileReport
{
    long bytes; /// of the image
    string targets; /// those that it has code for, apart by spaces
}

/// Compiles a source file ahead of time, with no GPU, so that loading it needs no compiler.
CompileReport compileModule(scope const(char)[] path, scope const(char)[] output,
    scope const(char)[] options = "") @trusted
{
    ambi_compile_report report;
    check(ambi_compile(toC(path), toC(options), toC(output), &report));
    return CompileReport(report.bytes, fromC(report.targets));
}

private ambi_argument pack(Argument)(ref Argument argument)
{
    alias A = Unqual!Argument;
    static if (is(A == Array!T, T))
        return ambi_argument_array(argument.handle);
    else static if (is(A == Buffer!E, E))
        return ambi_argument_pointer(argument.ptr);
    else static if (isPointer!A || is(A == typeof(null)))
        return ambi_argument_pointer(cast(const void*) argument);
    else static if (__traits(isFloating, A) && is(A : real))
        return ambi_argument_real(argument);
    else static if (__traits(isUnsigned, A) && is(A : ulong))
        return ambi_argument_unsigned(argument);
    else static if (__traits(isIntegral, A) && is(A : long))
        return ambi_argument_integer(argument);
    else static if (isPlain!A)
        return ambi_argument_struct(&argument, A.sizeof);
    else
        static assert(false, "a kernel cannot take a " ~ A.stringof
            ~ "; give it a number, an Array, a Buffer, a pointer or a plain struct");
}
